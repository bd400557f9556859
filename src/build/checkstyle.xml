<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout is the formatter's job and bug patterns are Error Prone's. These rules are about size, names and clarity. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <module name="FileLength">
    <property name="max" value="400"/>
  </module>
  <module name="JavadocPackage"/>
  <module name="SuppressionSingleFilter">
    <property name="checks" value="JavadocPackage"/>
    <property name="files" value="src[\\/]test[\\/]"/>
  </module>
  <module name="SuppressionSingleFilter">
    <property name="id" value="api"/>
    <property name="files" value="src[\\/]test[\\/]|gfxas[\\/]\w+[\\/][\w\\/-]+\.java$"/>
  </module>

  <module name="TreeWalker">
    <!-- Size -->
    <module name="MethodLength">
      <property name="max" value="60"/>
    </module>
    <module name="ParameterNumber">
      <!-- Not constructors: a row of an enum's table has as many columns as it needs. -->
      <property name="tokens" value="METHOD_DEF"/>
      <property name="max" value="8"/>
    </module>
    <module name="NestedIfDepth">
      <property name="max" value="3"/>
    </module>
    <module name="NestedForDepth">
      <property name="max" value="2"/>
    </module>
    <module name="NestedTryDepth"/>

    <!-- Names -->
    <module name="PackageName"/>
    <module name="TypeName">
      <property name="format" value="^(?!.*(Utils?|Helpers?|Context)$)[A-Z][a-zA-Z0-9]*$"/>
    </module>
    <module name="MethodName"/>
    <module name="MemberName"/>
    <module name="ConstantName"/>
    <module name="ParameterName"/>
    <module name="LocalVariableName"/>
    <module name="RecordComponentName"/>
    <module name="OuterTypeFilename"/>

    <!-- Imports -->
    <module name="AvoidStarImport"/>
    <module name="IllegalImport"/>
    <module name="RedundantImport"/>
    <module name="UnusedImports"/>

    <!-- Clarity -->
    <module name="ArrayTypeStyle"/>
    <module name="DefaultComesLast"/>
    <module name="EmptyCatchBlock"/>
    <module name="EmptyStatement"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="FinalClass"/>
    <module name="HideUtilityClassConstructor"/>
    <module name="ModifierOrder"/>
    <module name="MultipleVariableDeclarations"/>
    <module name="NeedBraces"/>
    <module name="OneStatementPerLine"/>
    <module name="OneTopLevelClass"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="StringLiteralEquality"/>
    <module name="UnusedLocalVariable"/>
    <module name="UpperEll"/>
    <module name="TodoComment">
      <property name="format" value="TODO|FIXME"/>
    </module>
    <module name="MatchXpath">
      <property name="query" value="//OBJBLOCK/VARIABLE_DEF[./MODIFIERS/LITERAL_STATIC and not(./MODIFIERS/FINAL)]"/>
      <message key="matchxpath.match" value="Static fields must be final: many commands share one JVM."/>
    </module>

    <!-- The public API is documented in full. -->
    <module name="MissingJavadocType">
      <property name="id" value="api"/>
    </module>
    <module name="MissingJavadocMethod">
      <property name="id" value="api"/>
    </module>
    <module name="JavadocVariable">
      <property name="id" value="api"/>
      <property name="accessModifiers" value="public"/>
    </module>
  </module>
</module>
