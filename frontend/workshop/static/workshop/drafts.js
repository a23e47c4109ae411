/**
 * Unsaved work, kept in the browser under its author's account.
 *
 * Each tab has its own copy, so two tabs on one file do not take each other's work. The latest of
 * them also outlives its tab.
 */

/** @typedef {{of: string, state: unknown}} Draft `of` is the stored text that the work began from */

/** @param {number} account */
const keyOf = (account) => `draft:${account}:${location.pathname}`;

/**
 * Release 0.1.0 kept drafts under no account. Only a stored file's can be known to be this member's.
 *
 * @param {number} account
 */
export function adoptEarlierDraft(account) {
  const key = `draft:${location.pathname}`;
  const text = localStorage.getItem(key);
  localStorage.removeItem(key);
  if (text) localStorage.setItem(keyOf(account), text);
}

/** @param {number} account @returns {Draft | null} */
export function readDraft(account) {
  const key = keyOf(account);
  return JSON.parse(sessionStorage.getItem(key) ?? localStorage.getItem(key) ?? "null");
}

/** @param {number} account @param {Draft} draft @returns {boolean} false if the browser has no room */
export function keepDraft(account, draft) {
  try {
    for (const store of [sessionStorage, localStorage])
      store.setItem(keyOf(account), JSON.stringify(draft));
    return true;
  } catch (fault) {
    if (fault instanceof DOMException) return false;
    throw fault;
  }
}

/** Another tab's later draft stays. @param {number} account */
export function dropDraft(account) {
  const key = keyOf(account);
  if (sessionStorage.getItem(key) === localStorage.getItem(key)) localStorage.removeItem(key);
  sessionStorage.removeItem(key);
}
