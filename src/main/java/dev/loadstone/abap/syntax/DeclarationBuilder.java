package dev.loadstone.abap.syntax;

import static dev.loadstone.abap.syntax.Trees.at;
import static dev.loadstone.abap.syntax.Trees.is;
import static dev.loadstone.abap.syntax.Trees.name;
import static dev.loadstone.abap.syntax.Trees.names;
import static dev.loadstone.abap.syntax.Trees.once;
import static dev.loadstone.abap.syntax.Trees.optional;
import static dev.loadstone.abap.syntax.Trees.optionalName;

import dev.loadstone.abap.syntax.AbapParser.BlockPartContext;
import dev.loadstone.abap.syntax.AbapParser.ClassOptionContext;
import dev.loadstone.abap.syntax.AbapParser.DeclarerContext;
import dev.loadstone.abap.syntax.AbapParser.DefinitionPartContext;
import dev.loadstone.abap.syntax.AbapParser.FieldSymbolContext;
import dev.loadstone.abap.syntax.AbapParser.FormalContext;
import dev.loadstone.abap.syntax.AbapParser.FormalsContext;
import dev.loadstone.abap.syntax.AbapParser.ImplementationPartContext;
import dev.loadstone.abap.syntax.AbapParser.IncludeContext;
import dev.loadstone.abap.syntax.AbapParser.MethodDefinitionContext;
import dev.loadstone.abap.syntax.AbapParser.PlainDeclarationContext;
import dev.loadstone.abap.syntax.AbapParser.RangesContext;
import dev.loadstone.abap.syntax.AbapParser.SignatureContext;
import dev.loadstone.abap.syntax.AbapParser.TablesContext;
import dev.loadstone.abap.syntax.AbapParser.TypeSizeContext;
import java.util.ArrayList;
import java.util.List;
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
            throw Rejection.syntax(stated, "The length is given twice.");
        }
        Expression length = stated != null ? Expressions.of(stated.length) : optional(tree.length, Expressions::of);
        Expression decimals =
                optional(once(tree.typeSize(), size -> size.decimals != null), size -> Expressions.of(size.decimals));
        TypeSpec type;
        if (tree.tableTyping() == null) {
            type = tree.typing() != null
                    ? Types.of(tree.typing(), length, decimals)
                    : Types.plain(at, "C", length, decimals);
        } else if (length == null) {
            type = Types.of(tree.tableTyping());
        } else {
            throw Rejection.syntax(tree.length, "A table has no length.");
        }
        if (tree.tableOption().stream().anyMatch(option -> option.occurs != null)) {
            type = Types.standardTable(type);
        }
        return declare(
                at,
                tree.declarer(),
                name(tree.declaredName()),
                type,
                optional(once(tree.values), Expressions::of),
                tree.tableOption().stream().anyMatch(option -> option.header != null));
    }

    static Statement declare(
            Position at,
            DeclarerContext declarer,
            Identifier name,
            TypeSpec type,
            @Nullable Expression value,
            boolean headerLine) {
        if (!declarer.getText().equals("TYPES")) {
            return new Declaration.Data(
                    at, Declaration.Kind.valueOf(declarer.getText().replace('-', '_')), name, type, value, headerLine);
        } else if (value != null) {
            throw new Rejection(CodeProblem.syntax(value.at(), "A type has no VALUE."));
        }
        return new Declaration.Type(at, name, type);
    }

    @Override
    public Statement visitInclude(IncludeContext tree) {
        throw Rejection.syntax(tree, "INCLUDE TYPE and INCLUDE STRUCTURE belong between BEGIN OF and END OF.");
    }

    @Override
    public Statement visitFieldSymbol(FieldSymbolContext tree) {
        TypeSpec type = Types.either(tree.tableTyping(), tree.typing());
        return new Declaration.FieldSymbol(
                at, name(tree.FIELD_SYMBOL().getSymbol()), type != null ? type : Types.plain(at, "ANY", null, null));
    }

    @Override
    public Statement visitRanges(RangesContext tree) {
        TypeSpec type = new TypeSpec.RangeOf(at, new TypeSpec.Like(at(tree.path()), Expressions.of(tree.path())));
        return new Declaration.Data(at, Declaration.Kind.DATA, name(tree.word()), type, null, true);
    }

    @Override
    public Statement visitTables(TablesContext tree) {
        Identifier name = name(tree.word());
        return new Declaration.Data(
                at, Declaration.Kind.TABLES, name, Types.plain(name.at(), name.text(), null, null), null, false);
    }

    @Override
    public Statement visitMethodDefinition(MethodDefinitionContext tree) {
        return new Procedure.MethodDefinition(at, name(tree.member()), signature(tree.signature()));
    }

    static Statement classPart(Position at, BlockPartContext tree, List<Statement> members) {
        if (tree instanceof DefinitionPartContext definition) {
            ClassOptionContext inheriting = once(definition.classOption(), option -> option.superclass != null);
            return new Procedure.ClassDefinition(
                    at, name(definition.name), optional(inheriting, option -> name(option.superclass)), members);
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
                        Types.either(formal.tableTyping(), formal.typing()),
                        formal.optional != null || formal.operand() != null,
                        optional(formal.operand(), Expressions::of)));
            }
        }
        return new Procedure.Signature(List.copyOf(parameters), names(tree.exceptions), optionalName(tree.preferred));
    }
}
