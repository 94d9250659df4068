package dev.loadstone.abap.parse;

import static dev.loadstone.abap.parse.ParseTrees.at;
import static dev.loadstone.abap.parse.ParseTrees.is;
import static dev.loadstone.abap.parse.ParseTrees.name;
import static dev.loadstone.abap.parse.ParseTrees.names;
import static dev.loadstone.abap.parse.ParseTrees.once;
import static dev.loadstone.abap.parse.ParseTrees.optional;
import static dev.loadstone.abap.parse.ParseTrees.optionalName;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Declaration;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.Procedure;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.ast.TypeSpec;
import dev.loadstone.abap.ast.Visibility;
import dev.loadstone.abap.parse.AbapParser.AliasesContext;
import dev.loadstone.abap.parse.AbapParser.BlockPartContext;
import dev.loadstone.abap.parse.AbapParser.ClassOptionContext;
import dev.loadstone.abap.parse.AbapParser.DeclarerContext;
import dev.loadstone.abap.parse.AbapParser.DefinitionPartContext;
import dev.loadstone.abap.parse.AbapParser.FieldSymbolContext;
import dev.loadstone.abap.parse.AbapParser.FormalContext;
import dev.loadstone.abap.parse.AbapParser.FormalsContext;
import dev.loadstone.abap.parse.AbapParser.ImplementationPartContext;
import dev.loadstone.abap.parse.AbapParser.IncludeContext;
import dev.loadstone.abap.parse.AbapParser.InterfacePartContext;
import dev.loadstone.abap.parse.AbapParser.InterfacesContext;
import dev.loadstone.abap.parse.AbapParser.MethodDefinitionContext;
import dev.loadstone.abap.parse.AbapParser.PlainDeclarationContext;
import dev.loadstone.abap.parse.AbapParser.RangesContext;
import dev.loadstone.abap.parse.AbapParser.SignatureContext;
import dev.loadstone.abap.parse.AbapParser.TablesContext;
import dev.loadstone.abap.parse.AbapParser.TypeSizeContext;
import dev.loadstone.abap.parse.AbapParser.VisibilitySectionContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Builds declarations and signatures from their parse trees. */
final class DeclarationBuilder extends AbapBaseVisitor<Statement> {
    private final Position at;

    DeclarationBuilder(Position at) {
        this.at = at;
    }

    @Override
    public Statement visitPlainDeclaration(PlainDeclarationContext tree) {
        TypeSizeContext stated = once(tree.typeSize(), size -> size.length != null);
        if (stated != null && tree.length != null) {
            throw ParseAborted.syntax(stated, "The length is given twice.");
        }
        Expression length =
                stated != null ? ExpressionBuilder.of(stated.length) : optional(tree.length, ExpressionBuilder::of);
        Expression decimals = optional(
                once(tree.typeSize(), size -> size.decimals != null), size -> ExpressionBuilder.of(size.decimals));
        TypeSpec type;
        if (tree.tableTyping() == null) {
            type = tree.typing() != null
                    ? TypeBuilder.of(tree.typing(), length, decimals)
                    : TypeBuilder.plain(at, "C", length, decimals);
        } else if (length == null) {
            type = TypeBuilder.of(tree.tableTyping());
        } else {
            throw ParseAborted.syntax(tree.length, "A table has no length.");
        }
        if (tree.tableOption().stream().anyMatch(option -> option.occurs != null)) {
            type = TypeBuilder.standardTable(type);
        }
        return declare(
                at,
                tree.declarer(),
                name(tree.declaredName()),
                type,
                optional(once(tree.values), ExpressionBuilder::of),
                tree.tableOption().stream().anyMatch(option -> option.header != null),
                tree.tableOption().stream().anyMatch(option -> option.readOnly != null));
    }

    static Statement declare(
            Position at,
            DeclarerContext declarer,
            Identifier name,
            TypeSpec type,
            @Nullable Expression value,
            boolean headerLine,
            boolean readOnly) {
        if (!declarer.getText().equals("TYPES")) {
            return new Declaration.Data(
                    at,
                    Declaration.Kind.valueOf(declarer.getText().replace('-', '_')),
                    name,
                    type,
                    value,
                    headerLine,
                    readOnly);
        } else if (value != null) {
            throw new ParseAborted(CodeProblem.syntax(value.at(), "A type has no VALUE."));
        }
        return new Declaration.Type(at, name, type);
    }

    @Override
    public Statement visitInclude(IncludeContext tree) {
        throw ParseAborted.syntax(tree, "INCLUDE TYPE and INCLUDE STRUCTURE belong between BEGIN OF and END OF.");
    }

    @Override
    public Statement visitFieldSymbol(FieldSymbolContext tree) {
        TypeSpec type = TypeBuilder.either(tree.tableTyping(), tree.typing());
        return new Declaration.FieldSymbol(
                at,
                name(tree.FIELD_SYMBOL().getSymbol()),
                type != null ? type : TypeBuilder.plain(at, "ANY", null, null));
    }

    @Override
    public Statement visitRanges(RangesContext tree) {
        TypeSpec type = new TypeSpec.RangeOf(at, new TypeSpec.Like(at(tree.path()), ExpressionBuilder.of(tree.path())));
        return new Declaration.Data(at, Declaration.Kind.DATA, name(tree.word()), type, null, true, false);
    }

    @Override
    public Statement visitTables(TablesContext tree) {
        Identifier name = name(tree.word());
        return new Declaration.Data(
                at,
                Declaration.Kind.TABLES,
                name,
                TypeBuilder.plain(name.at(), name.text(), null, null),
                null,
                false,
                false);
    }

    @Override
    public Statement visitMethodDefinition(MethodDefinitionContext tree) {
        Stream<String> isStatic = Stream.of("STATIC").filter(word -> is(tree.keyword, "CLASS-METHODS"));
        return new Procedure.MethodDefinition(
                at,
                name(tree.member()),
                modifiers(Stream.concat(isStatic, tree.modifiers.stream().map(Token::getText))),
                signature(tree.signature()));
    }

    private static Set<Procedure.Modifier> modifiers(Stream<String> words) {
        return words.map(Procedure.Modifier::valueOf).collect(Collectors.toUnmodifiableSet());
    }

    @Override
    public Statement visitVisibilitySection(VisibilitySectionContext tree) {
        return new Declaration.Section(at, name(tree.visibility));
    }

    @Override
    public Statement visitInterfaces(InterfacesContext tree) {
        return new Declaration.Interfaces(at, name(tree.word()));
    }

    @Override
    public Statement visitAliases(AliasesContext tree) {
        return new Declaration.Alias(at, name(tree.word()), name(tree.member()));
    }

    static Statement interfacePart(Position at, InterfacePartContext tree, List<Statement> members) {
        return new Procedure.ClassDefinition(
                at, name(tree.word()), null, Set.of(Procedure.Modifier.INTERFACE), null, List.of(), members);
    }

    static Statement classPart(Position at, BlockPartContext tree, List<Statement> members) {
        if (tree instanceof DefinitionPartContext definition) {
            ClassOptionContext inheriting = once(definition.classOption(), option -> option.superclass != null);
            ClassOptionContext creating = once(definition.classOption(), option -> option.creation != null);
            return new Procedure.ClassDefinition(
                    at,
                    name(definition.name),
                    optional(inheriting, option -> name(option.superclass)),
                    modifiers(definition.classOption().stream()
                            .filter(option -> option.modifier != null)
                            .map(option -> option.modifier.getText())),
                    optional(creating, option -> Visibility.valueOf(option.creation.getText())),
                    definition.classOption().stream()
                            .flatMap(option -> names(option.friends).stream())
                            .toList(),
                    members);
        }
        return new Procedure.ClassImplementation(at, name(((ImplementationPartContext) tree).word()), members);
    }

    static Procedure.Signature signature(SignatureContext tree) {
        List<Procedure.Parameter> parameters = new ArrayList<>();
        for (FormalsContext section : tree.formals()) {
            for (FormalContext formal : section.formal()) {
                parameters.add(new Procedure.Parameter(
                        Procedure.Section.valueOf(section.keyword.getText()),
                        name(formal.word()),
                        is(formal.passing, "VALUE"),
                        TypeBuilder.either(formal.tableTyping(), formal.typing()),
                        formal.optional != null || formal.operand() != null,
                        optional(formal.operand(), ExpressionBuilder::of)));
            }
        }
        return new Procedure.Signature(List.copyOf(parameters), names(tree.exceptions), optionalName(tree.preferred));
    }
}
