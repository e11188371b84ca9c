import { testReadme } from "../../../tooling/testing/readme.js";

testReadme();
