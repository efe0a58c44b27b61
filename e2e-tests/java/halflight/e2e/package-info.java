/**
 * Tests of the built site in a real Chromium. A test holds a {@link halflight.e2e.support.Tab}, and
 * judges by what the page draws.
 */
package halflight.e2e;
