import typescript from "typescript-eslint";

export default typescript.config({ ignores: ["**/dist", "**/generated"] }, typescript.configs.strict);
