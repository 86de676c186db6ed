/** Runs first on each page, and tells the server of every error. Selenium cannot hear WebKit's. */

{
  const report = (error) => {
    // Waiting for the answer keeps a report from being lost with its page.
    const request = new XMLHttpRequest();
    request.open("POST", "/watch", false);
    request.send(`${location.pathname}: ${error}`);
  };
  const describe = ({ message, target }) => message ?? `${target.src ?? target.href} did not load`;
  addEventListener("error", (event) => report(describe(event)), { capture: true });
  addEventListener("unhandledrejection", ({ reason }) => report(reason));
  addEventListener("securitypolicyviolation", (event) => report(`${event.blockedURI} is blocked`));
  console.error = (...words) => report(words.join(" "));

  // The page catches this error, but should never have earned it.
  const replace = history.replaceState.bind(history);
  history.replaceState = (...given) => {
    try {
      replace(...given);
    } catch (error) {
      report(error);
      throw error;
    }
  };
}
