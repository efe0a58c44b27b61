/**
 * Converts between values and text: labels made from keys, the numbers and colours that people
 * type, and a value's position on its slider. It needs no browser.
 */
package halflight.studio.text;
