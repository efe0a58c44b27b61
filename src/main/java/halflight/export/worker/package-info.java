/**
 * The export worker, which gathers an export's inputs and answers with one file, and the page's
 * client of it. It runs in the browser.
 */
package halflight.export.worker;
