import { render } from "preact";
import { App } from "./app.js";
import "./style.css";

render(<App />, document.querySelector("#app") ?? document.body);
