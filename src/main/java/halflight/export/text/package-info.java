/**
 * The text of exported files: templates, numbers, JSON, and a user's words made safe for each place
 * that they may go.
 */
package halflight.export.text;
