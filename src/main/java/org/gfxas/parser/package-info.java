/**
 * Reads the directives of {@code grammar/DirectiveParser.g4} from a source and hands their contents to a
 * {@link org.gfxas.parser.DirectiveHandler}. ANTLR is used nowhere else, and loads with the first such directive.
 */
package org.gfxas.parser;
