/*
 * The directives that describe kernels and code objects.
 *
 * There is no lexer grammar: DirectiveTokens gives the assembler's own tokens, and reads a further line only when this parser
 * asks for one. So the parser decides where a block ends. It sees no empty lines, and none of the conditions, macros and
 * assignments among a block's settings. Every choice is decided by one token, so no prediction runs while a source is read.
 */
parser grammar DirectiveParser;

tokens {
    // Each of these is a directive, written in lower case after a dot.
    AMDGCN_TARGET,
    AMDHSA_CODE_OBJECT_VERSION,
    AMDHSA_KERNEL, END_AMDHSA_KERNEL,
    AMDGPU_METADATA, END_AMDGPU_METADATA,
    HSA_CODE_OBJECT_VERSION,
    HSA_CODE_OBJECT_ISA,
    AMD_AMDGPU_ISA,
    AMDGPU_HSA_KERNEL,
    AMD_KERNEL_CODE_T, END_AMD_KERNEL_CODE_T,
    AMD_AMDGPU_HSA_METADATA, END_AMD_AMDGPU_HSA_METADATA,
    GFXAS_KERNEL, END_GFXAS_KERNEL,
    GFXAS_METADATA,
    GFXAS_PRELOAD,
    GFXAS_DYNAMIC_LDS,
    GFXAS_VGPR, GFXAS_SGPR, GFXAS_AGPR,
    GFXAS_HIDDEN_BYTES,
    GFXAS_LANGUAGE,

    NAME, STRING, COMMA, EQUALS, COLON, OTHER, EOL,

    // The directive of a descriptor's field. Their names are rows of a table.
    FIELD,

    // These occur only in a signature. A TYPE_WORD and a QUALIFIER are rows of tables; a POINTEE is any other word before a STAR.
    TYPE_WORD, POINTEE, QUALIFIER, STRUCT, UNION, ENUM, ATTRIBUTE,
    STAR, SEMICOLON, OPEN, CLOSE, OPEN_BRACKET, CLOSE_BRACKET, OPEN_BRACE, CLOSE_BRACE,

    // All the lines of a metadata block, which a YAML parser reads.
    YAML_TEXT
}

directive
    : AMDGCN_TARGET id=STRING EOL                                           # target
    | AMDHSA_CODE_OBJECT_VERSION number=operand EOL                         # codeObjectVersion
    | AMDHSA_KERNEL heading settings EOL                                    # descriptor
    | AMDGPU_METADATA lineEnd yaml EOL                                      # metadata

    // A kernel with a signature. The assembler reads its code, so each of these lines comes on its own.
    | GFXAS_KERNEL kernel=symbol OPEN (parameter (COMMA parameter)*)? CLOSE EOL  # signature
    | FIELD value=expression EOL                                            # kernelSetting
    | GFXAS_METADATA key=NAME COLON value=expression EOL                    # kernelKey
    | GFXAS_HIDDEN_BYTES bytes=expression EOL                               # hiddenBytes
    | GFXAS_LANGUAGE name=NAME EOL                                          # language
    | GFXAS_PRELOAD words=expression EOL                                    # preload
    | GFXAS_DYNAMIC_LDS EOL                                                 # dynamicLds
    | file=(GFXAS_VGPR | GFXAS_SGPR | GFXAS_AGPR) name=NAME (COMMA count=expression)? EOL  # allocation
    | END_GFXAS_KERNEL EOL                                                  # kernelEnd

    // Code object v2
    | HSA_CODE_OBJECT_VERSION major=operand COMMA minor=operand EOL         # versionNote
    | HSA_CODE_OBJECT_ISA isa? EOL                                          # isaNote
    | AMD_AMDGPU_ISA id=STRING EOL                                          # isaNameNote
    | AMDGPU_HSA_KERNEL kernel=symbol EOL                                   # kernelSymbol
    | AMD_KERNEL_CODE_T lineEnd assignments EOL                             # header
    | AMD_AMDGPU_HSA_METADATA lineEnd yamlV2 EOL                            # metadataV2
    ;

settings
    : setting* END_AMDHSA_KERNEL
    ;

assignments
    : assignment* END_AMD_KERNEL_CODE_T
    ;

yaml
    : YAML_TEXT END_AMDGPU_METADATA
    ;

yamlV2
    : YAML_TEXT END_AMD_AMDGPU_HSA_METADATA
    ;

// After an error in one of the next four rules, the block goes on with its next line. As in LLVM, a descriptor's directives
// can share a line.
heading
    : kernel=symbol EOL?
    ;

setting
    : FIELD value=expression EOL?
    ;

assignment
    : key=NAME EQUALS value=expression EOL
    ;

lineEnd
    : EOL
    ;

isa
    : major=operand COMMA minor=operand COMMA stepping=operand COMMA vendor=STRING COMMA architecture=STRING
    ;

symbol
    : NAME
    | STRING
    ;

parameter
    : type declarator
    ;

type
    : qualifiers+=QUALIFIER*
      ( words+=TYPE_WORD (words+=TYPE_WORD | qualifiers+=QUALIFIER)*
      | (aggregate | enumeration | pointee=POINTEE) qualifiers+=QUALIFIER*
      )
    ;

aggregate
    : (STRUCT | UNION) attributes* (tag=NAME body? | body)
    ;

body
    : OPEN_BRACE member* CLOSE_BRACE attributes*
    ;

member
    : type declarator (COMMA declarator)* SEMICOLON
    ;

enumeration
    : ENUM (tag=NAME enumerators? | enumerators)
    ;

// Their values have no part in the layout.
enumerators
    : OPEN_BRACE ~(CLOSE_BRACE | EOL)+ CLOSE_BRACE
    ;

declarator
    : (levels+=STAR levels+=QUALIFIER*)* (name=NAME dimension* attributes*)?
    ;

dimension
    : OPEN_BRACKET length? CLOSE_BRACKET
    ;

attributes
    : ATTRIBUTE OPEN OPEN attribute (COMMA attribute)* CLOSE CLOSE
    ;

attribute
    : name=NAME (OPEN amount CLOSE)?
    ;

// The rest only mark out a span, which goes to the assembler's one expression parser.
expression
    : ~(FIELD | END_AMDHSA_KERNEL | EOL)+
    ;

operand
    : ~(COMMA | EOL)+
    ;

length
    : ~(CLOSE_BRACKET | SEMICOLON | EOL)+
    ;

amount
    : ~(CLOSE | SEMICOLON | EOL)+
    ;
