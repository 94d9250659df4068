package dev.loadstone.service.advice;

import dev.loadstone.abap.ast.CallStatement;
import dev.loadstone.abap.ast.DataStatement;
import dev.loadstone.abap.ast.Declaration;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.FlowStatement;
import dev.loadstone.abap.ast.Procedure;
import dev.loadstone.abap.ast.SelectStatement;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.ast.TableStatement;
import dev.loadstone.abap.ast.TextStatement;
import dev.loadstone.abap.ast.TypeSpec;
import dev.loadstone.abap.check.SyntaxTrees;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which internal tables have no key to search by, as far as their declarations tell. */
final class DeclaredTables {
    private static final int LONGEST_TYPE_CHAIN = 20;

    private final Map<String, TypeSpec> types = new HashMap<>();
    private final Set<String> standard =
            new HashSet<>(Set.of("SOURCE_PACKAGE", "RESULT_PACKAGE", "DATA_PACKAGE", "C_T_DATA"));

    DeclaredTables(List<StatementSite> sites) {
        for (StatementSite site : sites) {
            switch (site.statement()) {
                case Declaration declaration -> note(declaration);
                case SelectStatement select -> {
                    if (select.into() != null) {
                        SyntaxTrees.all(select.into(), Expression.InlineData.class)
                                .forEach(inline -> standard.add(inline.name()));
                    }
                }
                case DataStatement ignored -> {}
                case FlowStatement ignored -> {}
                case TableStatement ignored -> {}
                case TextStatement ignored -> {}
                case CallStatement ignored -> {}
                case Procedure ignored -> {}
                case Statement.Faulty ignored -> {}
            }
        }
    }

    private void note(Declaration declaration) {
        if (declaration instanceof Declaration.Type type) {
            types.put(type.name().text(), type.type());
        } else if (declaration instanceof Declaration.Data data) {
            types.put(data.name().text(), data.type());
        }
    }

    boolean isSearchedLinearly(Expression table) {
        return isStandard(StatementSite.nameOf(table), LONGEST_TYPE_CHAIN);
    }

    private boolean isStandard(String name, int stepsLeft) {
        boolean byName = standard.contains(name) || name.startsWith("_TY_T_");
        return switch (stepsLeft == 0 ? null : types.get(name)) {
            case TypeSpec.Table declared -> declared.kind() == TypeSpec.TableKind.STANDARD;
            case TypeSpec.Named named -> isStandard(named.name().text(), stepsLeft - 1);
            case TypeSpec.Like like -> isStandard(StatementSite.nameOf(like.data()), stepsLeft - 1);
            case TypeSpec.LineOf ignored -> byName;
            case TypeSpec.RangeOf ignored -> byName;
            case TypeSpec.ReferenceTo ignored -> byName;
            case TypeSpec.Structure ignored -> byName;
            case TypeSpec.Enumerated ignored -> byName;
            case null -> byName;
        };
    }
}
