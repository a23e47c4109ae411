/** Sharing the moment on the screen, which makes a private game public in the same step. */

/** @import { Game } from "../types.js" */
import { patch } from "../api.js";
import { button, byId, fill, h } from "../dom.js";
import { copyLink } from "../notices.js";
import { attempt } from "../trouble.js";

/**
 * @param {Game} game
 * @returns {(address: string) => void} shows the link to another moment
 */
export function enableSharing(game) {
  const [link, terms] = [h("div"), h("div", { class: "row" })];
  fill(byId("share"), link, terms);

  /** @param {boolean} isPublic */
  async function setPublic(isPublic) {
    if (!(await attempt(() => patch({ public: isPublic })))) return;
    showTerms(isPublic);
    terms.querySelector("button")?.focus();
    if (isPublic) link.querySelector("button")?.click();
  }

  /** @param {boolean} isPublic */
  function showTerms(isPublic) {
    const change = isPublic
      ? button("Make private", () => setPublic(false), "quiet small")
      : button("Make public and copy", () => setPublic(true), "small");
    const who = isPublic
      ? "Anyone can watch this game and read its chat."
      : "The link opens only for those who may watch this game.";
    const ask = !isPublic && !game.you.may_share && game.part_of ? " An organiser can share it." : "";
    fill(terms, h("p", { class: "help", role: "status" }, who + ask), game.you.may_share && change);
  }

  showTerms(game.public);
  return (address) => void fill(link, copyLink("Link to this moment", address));
}
