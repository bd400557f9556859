package org.gfxas.parser;

import static org.gfxas.parser.DirectiveReader.position;
import static org.gfxas.parser.DirectiveReader.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.antlr.v4.runtime.Token;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.parser.grammar.DirectiveParser;
import org.gfxas.parser.grammar.DirectiveParser.AggregateContext;
import org.gfxas.parser.grammar.DirectiveParser.AttributeContext;
import org.gfxas.parser.grammar.DirectiveParser.AttributesContext;
import org.gfxas.parser.grammar.DirectiveParser.DeclaratorContext;
import org.gfxas.parser.grammar.DirectiveParser.DimensionContext;
import org.gfxas.parser.grammar.DirectiveParser.MemberContext;
import org.gfxas.parser.grammar.DirectiveParser.ParameterContext;
import org.gfxas.parser.grammar.DirectiveParser.TypeContext;
import org.gfxas.signature.BuiltInTypes;
import org.gfxas.signature.CType;
import org.gfxas.signature.Language;
import org.gfxas.signature.MemberLayout;
import org.gfxas.signature.Qualifier;
import org.gfxas.signature.Signature;
import org.jspecify.annotations.Nullable;

/** Turns the parse tree of one signature into the types of a language. */
final class SignatureReader {
    private static final int LARGEST_ALIGNMENT = 1 << 16;

    /** What {@code aligned} means with no number. */
    private static final int USUAL_ALIGNMENT = 16;

    /** With pointers, arrays and tags, types nest without braces. */
    private static final int MOST_DERIVATIONS = 100;

    private static final int MOST_TAGS = 1000;

    private final SpanValues values;
    private final Language language;
    private final Map<String, CType> tagged = new HashMap<>();

    /** For each argument, the 3-vector that it or an earlier one named last; else empty. */
    private final List<String> threeVectors = new ArrayList<>();

    private String threeVector = "";

    private record Attributes(boolean packed, long alignment) {}

    private SignatureReader(SpanValues values, Language language) {
        this.values = values;
        this.language = language;
    }

    /** While no language is chosen, the arguments must lie alike in both. */
    static Signature read(List<ParameterContext> parameters, @Nullable Language chosen, SpanValues values) {
        SignatureReader reader = new SignatureReader(values, chosen == null ? Language.OPENCL : chosen);
        Signature signature = reader.read(parameters);
        int differing = chosen == null
                ? signature.firstDifference(new SignatureReader(values, Language.HIP).read(parameters))
                : -1;
        if (differing >= 0) {
            String vector = reader.threeVectors.get(differing);
            String reason = vector.isEmpty()
                    ? "HIP and OpenCL lay out this struct differently"
                    : vector + " is packed in HIP, and takes the room of four in OpenCL";
            throw new SourceError(
                    position(parameters.get(differing).getStart()),
                    reason + "; write '.gfxas_language hip' or '.gfxas_language opencl' before the kernel");
        }
        return signature;
    }

    private Signature read(List<ParameterContext> parameters) {
        Signature signature = new Signature();
        for (ParameterContext parameter : parameters) {
            DeclaratorContext declarator = parameter.declarator();
            CType type = declared(type(parameter.type()), declarator);
            if (!declarator.attributes().isEmpty()) {
                throw new SourceError(
                        position(declarator.attributes(0).getStart()),
                        "an attribute belongs to a struct or to a member, not to an argument");
            }
            if (parameters.size() > 1 || declarator.name != null || !type.name().equals("void")) {
                signature.add(name(declarator), type, place(declarator, parameter.type()));
                threeVectors.add(threeVector);
            }
        }
        return signature;
    }

    private CType type(TypeContext context) {
        List<String> words = new ArrayList<>();
        for (Token word : context.words) {
            words.add(text(word));
        }
        CType type;
        if (context.aggregate() != null) {
            type = aggregate(context.aggregate());
        } else if (context.enumeration() != null) {
            type = CType.enumeration(tagName(context.enumeration().getStart(), context.enumeration().tag));
        } else if (context.pointee != null) {
            type = CType.incomplete(text(context.pointee));
        } else {
            type = BuiltInTypes.named(words, language, position(context.words.get(0)));
            threeVector = BuiltInTypes.isThreeVector(type) ? type.name() : threeVector;
        }
        for (Token qualifier : context.qualifiers) {
            type = qualified(type, qualifier);
        }
        if (context.pointee != null && type.qualifiers().contains(Qualifier.LOCAL)) {
            // The runtime aligns the memory behind a local pointer as the type needs.
            throw new SourceError(BuiltInTypes.unknown(type.name(), position(context.pointee))
                    .message()
                    .withNote(position(context.getStart()), "a local pointer needs the alignment of its type"));
        }
        return type;
    }

    private CType aggregate(AggregateContext context) {
        String name = tagName(context.getStart(), context.tag);
        if (context.body() == null) {
            return tagged.getOrDefault(name, CType.incomplete(name));
        }
        List<AttributesContext> lists = new ArrayList<>(context.attributes());
        lists.addAll(context.body().attributes());
        Attributes attributes = attributes(lists);
        MemberLayout layout = new MemberLayout(context.getStart().getType() == DirectiveParser.UNION);
        for (MemberContext member : context.body().member()) {
            addMembers(member, attributes.packed(), layout);
        }
        CType type = layout.toType(name, attributes.alignment(), attributes.packed(), language);
        if (context.tag != null && tagged.put(name, type) != null) {
            throw new SourceError(position(context.tag), "'" + name + "' is already defined; leave its members out");
        }
        if (tagged.size() > MOST_TAGS) {
            throw new SourceError(position(context.tag), "the signature passes the limit of " + MOST_TAGS + " tags");
        }
        return type;
    }

    private void addMembers(MemberContext member, boolean packed, MemberLayout layout) {
        CType base = type(member.type());
        AggregateContext aggregate = member.type().aggregate();
        for (DeclaratorContext declarator : member.declarator()) {
            int position = place(declarator, member.type());
            if (declarator.name == null && (aggregate == null || aggregate.tag != null)) {
                throw new SourceError(position, "this member needs a name");
            }
            CType type = declared(base, declarator);
            Attributes own = attributes(declarator.attributes());
            boolean tight = own.packed() || (packed && type.packing() != CType.Packing.STAYS_ALIGNED);
            long boundary = Math.max(own.alignment(), tight ? 1 : type.alignment());
            layout.add(name(declarator), type, boundary, position);
        }
    }

    private CType declared(CType base, DeclaratorContext declarator) {
        List<DimensionContext> dimensions = declarator.dimension();
        if (declarator.STAR().size() + dimensions.size() > MOST_DERIVATIONS) {
            throw new SourceError(
                    position(declarator.getStart()), "the type nests deeper than the limit of " + MOST_DERIVATIONS);
        }
        CType type = base;
        for (Token level : declarator.levels) {
            type = level.getType() == DirectiveParser.STAR ? type.pointer() : qualified(type, level);
        }
        for (int i = dimensions.size() - 1; i >= 0; i--) {
            DimensionContext dimension = dimensions.get(i);
            long length = dimension.length() == null ? 0 : values.constant(dimension.length());
            type = type.array(length, position(dimension.getStart()));
        }
        return type;
    }

    private Attributes attributes(List<AttributesContext> lists) {
        boolean packed = false;
        long alignment = 1;
        for (AttributesContext list : lists) {
            for (AttributeContext attribute : list.attribute()) {
                switch (text(attribute.name)) {
                    case "packed", "__packed__" -> packed = true;
                    case "aligned", "__aligned__" -> alignment = Math.max(alignment, alignment(attribute));
                    default ->
                        throw new SourceError(
                                position(attribute.name),
                                "unknown attribute '" + text(attribute.name) + "'; it can be packed or aligned");
                }
            }
        }
        return new Attributes(packed, alignment);
    }

    private long alignment(AttributeContext attribute) {
        long bytes = attribute.amount() == null ? USUAL_ALIGNMENT : values.constant(attribute.amount());
        if (bytes < 1 || bytes > LARGEST_ALIGNMENT || Long.bitCount(bytes) != 1) {
            throw new SourceError(
                    position(attribute.name),
                    "an alignment must be a power of two up to " + LARGEST_ALIGNMENT + ", not " + bytes);
        }
        return bytes;
    }

    private static CType qualified(CType type, Token word) {
        return type.qualified(Qualifier.find(text(word)).orElseThrow(), position(word));
    }

    private static String tagName(Token keyword, @Nullable Token tag) {
        return tag == null ? text(keyword) : text(keyword) + " " + text(tag);
    }

    private static String name(DeclaratorContext declarator) {
        return declarator.name == null ? "" : text(declarator.name);
    }

    private static int place(DeclaratorContext declarator, TypeContext type) {
        return position(declarator.name == null ? type.getStart() : declarator.name);
    }
}
