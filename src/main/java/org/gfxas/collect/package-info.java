/** The collection that the JDK lacks. */
package org.gfxas.collect;
