/** Signing in changes the token, so a page that was opened before must read it from the cookie. */
export function csrfToken() {
  const written = document.querySelector("meta[name=csrf-token]")?.getAttribute("content");
  return document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? written ?? "";
}
