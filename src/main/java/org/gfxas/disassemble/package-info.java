/**
 * Turns an object or a code object into a source that assembles to the same image. {@code recover} works out the labels
 * and references that the bytes stand for, {@code program} holds them, and {@code write} spells them.
 */
package org.gfxas.disassemble;
