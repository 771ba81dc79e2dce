// The package's manifest names the declarations of one class in place of its index.
declare module 'maxrects-packer' {
  export * from 'maxrects-packer/dist/index';
}
