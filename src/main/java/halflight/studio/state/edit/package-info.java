/**
 * The edits that the studio makes to a Look, as pure functions, and the history that undoes them.
 * It needs no browser.
 */
package halflight.studio.state.edit;
