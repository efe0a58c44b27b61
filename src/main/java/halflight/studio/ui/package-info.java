/** Building blocks of the page: elements, watched values, drags and notices. */
package halflight.studio.ui;
