// Creator generates this module for each project, so @cocos/creator-types does not have it.
declare module 'cc/env' {
  export const EDITOR_NOT_IN_PREVIEW: boolean;
  export const NATIVE: boolean;
}
