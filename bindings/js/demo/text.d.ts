declare module "*.toml" {
  const text: string;
  export default text;
}

declare module "*.glb" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
