/** Building blocks of the page: elements, bindings to values, and notices. */
package halflight.studio.ui;
