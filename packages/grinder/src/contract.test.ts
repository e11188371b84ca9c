import { describeContract } from "../../../tooling/testing/contract.js";
import { problem } from "./index.js";

describeContract(problem);
