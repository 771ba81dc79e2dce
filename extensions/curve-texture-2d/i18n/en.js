// What the manifest names. Other text stands beside its code in source/, in both languages.
module.exports = {
  title: 'CurveTexture2D',
  description: 'Smooth, textured 2D terrain with matching physics',
  create_ground: 'Create Ground with Grass',
  create_band: 'Create Band',
  create_island: 'Create Island',
  create_rope: 'Create Rope',
  create_loop_the_loop: 'Create Loop-the-Loop',
  create_cutout: 'Create Cut-out',
  import_samples: 'Import Samples',
  slim: 'Slim: Leave Out Unused Features',
  restore_features: 'Restore All Features',
  migrate: 'Migrate from the Store Plugin',
  check_setup: 'Check Set-up',
};
