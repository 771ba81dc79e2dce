/** The SpriteFrame uuids of the textures in art/ that new terrain starts with. Only the editor loads them by uuid. */
export const DEFAULT_ART = {
  dirt: '62918f44-5a73-405f-a706-b22d36dbe8c1@f9941',
  grass: '0baa9b89-57bf-40ce-a321-fd0994bdb03b@f9941',
  rock: '70df4762-594f-47c9-a256-10eeedc7c829@f9941',
  rope: '3a703269-8a5d-4e2f-aa40-1ae02f5cab44@f9941',
};
