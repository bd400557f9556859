/** Carries out one call of the API: reads the inputs, runs the phases in their order, and places their messages. */
package org.gfxas.driver;
