const form = document.querySelector("form");
const inputs = [...form.querySelectorAll("input")];
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

function apply() {
    const chosen = new FormData(form);
    const screens = chosen.getAll("screen");
    const wanted = chosen.get("find").toLowerCase().trim();
    const zoom = chosen.get("zoom");
    document.body.dataset.zoom = zoom;
    document.body.style.cssText = `--zoom: ${zoom}; --large: ${Math.max(4, 2 * zoom)}`;
    for (const figure of all("figure[data-screen]"))
        figure.hidden = !screens.includes(figure.dataset.screen);
    for (const row of all(".row .row")) row.hidden = all("figure", row).every((each) => each.hidden);
    for (const article of all("article"))
        article.hidden =
            !article.dataset.words.toLowerCase().includes(wanted) ||
            !article.querySelector("pre, figure:not([hidden])");
    for (const section of all("section")) {
        const count = all("article:not([hidden])", section).length;
        section.hidden = !count;
        document.querySelector(`nav [href="#${section.id}"] small`).textContent = count;
    }
    document.getElementById("nothing").hidden = all("section").some((each) => !each.hidden);
}

// An artist previews again and reloads, and wants to be looking at the same thing.
function remember() {
    const choices = inputs.map((input) => (input.type === "search" ? input.value : input.checked));
    history.replaceState(choices, "");
}

history.state?.forEach((choice, index) => {
    if (inputs[index]) inputs[index][index ? "checked" : "value"] = choice;
});
apply();

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", (event) => {
    const top = all("article:not([hidden])").find((each) => each.getBoundingClientRect().bottom > 80);
    const keepPlace = scrollY > 0 && event.target.type !== "search";
    apply();
    remember();
    if (keepPlace) top?.scrollIntoView();
    else scrollTo(0, 0);
});
addEventListener("hashchange", remember);
addEventListener("click", (event) => {
    if (event.target.matches("img")) {
        event.target.classList.toggle("large");
        event.target.scrollIntoView({ block: "nearest" });
    }
});
