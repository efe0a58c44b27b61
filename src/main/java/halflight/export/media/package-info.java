/**
 * Pictures and videos: frames that the element draws one by one, and the workers that join or
 * encode them. It runs in the browser.
 */
package halflight.export.media;
