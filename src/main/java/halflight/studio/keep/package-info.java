/** How Looks outlive the page: in a link, and on a shelf of saved work. It needs no browser. */
package halflight.studio.keep;
