// The one script that every page loads. The book reads without it.
import { setUpAnswerChecks } from "./learning/answers.ts";
import { setUpDownloads } from "./learning/downloads.ts";
import { setUpExplorers } from "./learning/explorers.ts";
import { setUpEquationTools } from "./reading/equation_tools.ts";
import { setUpInstallLines } from "./reading/install.ts";
import { setUpLanguageSwitch } from "./reading/language.ts";
import { setUpPreviews } from "./reading/previews.ts";
import { setUpScrollers } from "./reading/scrollers.ts";
import { setUpUnfolding } from "./reading/unfold.ts";
import { setUpSearch } from "./search/box.ts";

setUpUnfolding();
setUpLanguageSwitch();
setUpEquationTools();
setUpPreviews();
setUpInstallLines();
setUpScrollers();
setUpSearch();
setUpExplorers();
setUpDownloads();
setUpAnswerChecks();
