/**
 * What is known of the scalar registers: constants, ranges, addresses, and the tests that a path has passed. {@link
 * org.gfxas.flow.scalar.ScalarMachine} is the one interpreter of the instructions that change it.
 */
package org.gfxas.flow.scalar;
