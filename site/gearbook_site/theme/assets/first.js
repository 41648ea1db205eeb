// Runs before the page is drawn, so that hidden content and the wrong colours never flash by.
{
  const page = document.documentElement;
  const site = new URL(page.dataset.root, location.href).pathname;
  page.classList.add("has-script");
  try {
    page.classList.toggle("house-off", localStorage.getItem(`gearbook ${site} house`) === "off");
    page.dataset.scheme = localStorage.getItem(`gearbook ${site} scheme`) ?? "";
  } catch {
    // A browser may forbid storage; then the choices last for one page.
  }
  const whole = document.title;
  const { withoutHouse = whole } = document.querySelector("title").dataset;
  const retitle = () => {
    document.title = page.classList.contains("house-off") ? withoutHouse : whole;
  };
  document.addEventListener("house", retitle);
  retitle();
}
