import typescript from "typescript-eslint";

export default typescript.config({ ignores: ["dist", "src/generated"] }, typescript.configs.strict);
