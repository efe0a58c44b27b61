/** Storage's side in the browser: Web Storage and IndexedDB. */
package halflight.studio.storage.web;
