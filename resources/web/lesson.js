// Each step of a warp or a multiprocessor is a finished picture. The slider only chooses among them.
for (const figure of document.querySelectorAll(".steps")) {
  const slider = figure.querySelector("input");
  slider.parentElement.hidden = false;
  slider.addEventListener("input", () => {
    figure.querySelectorAll(":scope > div").forEach((frame, index) => {
      frame.hidden = index + 1 !== slider.valueAsNumber;
    });
  });
}
