/**
 * What runs on the JVM during the build and never ships: the conversion of built-in assets, the
 * assembly of the site, and the local server.
 */
package halflight.build;
