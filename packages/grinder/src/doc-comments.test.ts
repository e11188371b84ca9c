import { testDocComments } from "../../../tooling/testing/doc-comments.js";
import * as library from "./index.js";

testDocComments(library);
