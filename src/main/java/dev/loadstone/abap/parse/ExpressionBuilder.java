package dev.loadstone.abap.parse;

import static dev.loadstone.abap.parse.ParseTrees.at;
import static dev.loadstone.abap.parse.ParseTrees.each;
import static dev.loadstone.abap.parse.ParseTrees.is;
import static dev.loadstone.abap.parse.ParseTrees.name;
import static dev.loadstone.abap.parse.ParseTrees.optional;
import static dev.loadstone.abap.parse.ParseTrees.optionalName;

import dev.loadstone.abap.ast.Argument;
import dev.loadstone.abap.ast.Binding;
import dev.loadstone.abap.ast.Constructor;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Expression.Operator;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.RowSearch;
import dev.loadstone.abap.parse.AbapParser.ArgumentContext;
import dev.loadstone.abap.parse.AbapParser.ArgumentsContext;
import dev.loadstone.abap.parse.AbapParser.BindingContext;
import dev.loadstone.abap.parse.AbapParser.ChainContext;
import dev.loadstone.abap.parse.AbapParser.ExpressionContext;
import dev.loadstone.abap.parse.AbapParser.ExtentContext;
import dev.loadstone.abap.parse.AbapParser.HeadContext;
import dev.loadstone.abap.parse.AbapParser.LineSearchContext;
import dev.loadstone.abap.parse.AbapParser.LiteralContext;
import dev.loadstone.abap.parse.AbapParser.OperandContext;
import dev.loadstone.abap.parse.AbapParser.PathContext;
import dev.loadstone.abap.parse.AbapParser.PowerContext;
import dev.loadstone.abap.parse.AbapParser.ProductContext;
import dev.loadstone.abap.parse.AbapParser.SectionContext;
import dev.loadstone.abap.parse.AbapParser.SelectorContext;
import dev.loadstone.abap.parse.AbapParser.StepContext;
import dev.loadstone.abap.parse.AbapParser.SubstringContext;
import dev.loadstone.abap.parse.AbapParser.SumContext;
import dev.loadstone.abap.parse.AbapParser.TargetContext;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Builds expressions from their parse trees. */
final class ExpressionBuilder {
    private static final int MOST_DIGITS = 63;

    private ExpressionBuilder() {}

    static Expression of(ExpressionContext tree) {
        Expression result = of(tree.sum(0));
        for (SumContext next : tree.sum().subList(1, tree.sum().size())) {
            result = new Expression.Binary(result.at(), Operator.CONCATENATE, result, of(next));
        }
        return result;
    }

    private static Expression of(SumContext tree) {
        Expression result = of(tree.product(0));
        for (int index = 0; index < tree.operators.size(); index++) {
            Operator operator = operator(tree.operators.get(index).getText());
            Expression right = of(tree.product(index + 1));
            if (operator == Operator.BIT_XOR
                    && index > 0
                    && result instanceof Expression.Binary either
                    && either.operator() == Operator.BIT_OR) {
                // BIT-XOR binds more tightly than BIT-OR.
                Expression inner = new Expression.Binary(either.right().at(), operator, either.right(), right);
                result = new Expression.Binary(result.at(), Operator.BIT_OR, either.left(), inner);
            } else {
                result = new Expression.Binary(result.at(), operator, result, right);
            }
        }
        return result;
    }

    private static Expression of(ProductContext tree) {
        Expression result = of(tree.power(0));
        for (int index = 0; index < tree.operators.size(); index++) {
            result = new Expression.Binary(
                    result.at(), operator(tree.operators.get(index).getText()), result, of(tree.power(index + 1)));
        }
        return result;
    }

    /** A sign works as a factor of -1 or 1, so it binds less tightly than a power. */
    private static Expression of(PowerContext tree) {
        Position at = at(tree);
        Expression result = tree.operand() != null ? of(tree.operand()) : of(tree.expression());
        if (tree.power() != null) {
            result = new Expression.Binary(result.at(), Operator.POWER, result, of(tree.power()));
        }
        for (var sign : tree.signs) {
            result = switch (sign.getText()) {
                case "-" -> new Expression.Negation(at, result);
                case "BIT-NOT" -> new Expression.BitNot(at, result);
                default ->
                    new Expression.Binary(at, Operator.ADD, new Expression.NumberLiteral(at, BigInteger.ZERO), result);
            };
        }
        return result;
    }

    static Operator operator(String sign) {
        return switch (sign) {
            case "+", "+=", "ADD" -> Operator.ADD;
            case "-", "-=", "SUBTRACT" -> Operator.SUBTRACT;
            case "*", "*=", "MULTIPLY" -> Operator.MULTIPLY;
            case "/", "/=", "DIVIDE" -> Operator.DIVIDE;
            case "&&", "&&=" -> Operator.CONCATENATE;
            default -> Operator.valueOf(sign.replace('-', '_'));
        };
    }

    /** {@code boolx} is {@code bit-set} of its bit if the condition holds, and else of 0. */
    private static Expression bitSet(OperandContext tree) {
        Position at = at(tree);
        Expression bit = of(tree.expression());
        if (tree.condition() != null) {
            Constructor.CondBranch ifTrue = new Constructor.CondBranch(
                    ConditionBuilder.of(tree.condition()), new Constructor.Yield(List.of(), bit));
            bit = new Constructor.Cond(at, TypeBuilder.plain(at, "I", null, null), List.of(), List.of(ifTrue), null);
        }
        return new Expression.Call(
                at,
                new Expression.Variable(at, "BIT-SET"),
                List.of(new Argument(Argument.Direction.EXPORTING, null, bit)));
    }

    static Expression of(OperandContext tree) {
        if (tree.chain() != null) {
            return of(tree.chain());
        } else if (tree.literal() != null) {
            return of(tree.literal());
        } else if (tree.truth != null) {
            return new Expression.Truth(at(tree), ConditionBuilder.of(tree.condition()), is(tree.truth, "BOOLC"));
        } else if (tree.bits != null) {
            return bitSet(tree);
        } else if (tree.constructor() != null) {
            return select(new ConstructorBuilder().visit(tree.constructor()), tree.selector());
        }
        return new Expression.Template(
                at(tree),
                tree.template().stream()
                        .flatMap(template -> template.templatePart().stream())
                        .map(part -> new Expression.TemplatePart(
                                part.expression() != null
                                        ? of(part.expression())
                                        : new Expression.StringLiteral(at(part), part.getText()),
                                bindings(part.binding())))
                        .toList());
    }

    static Expression of(LiteralContext tree) {
        if (!tree.TEXT().isEmpty()) {
            return new Expression.TextLiteral(at(tree), joined(tree.TEXT()));
        }
        return tree.STRING().isEmpty() ? number(tree) : new Expression.StringLiteral(at(tree), joined(tree.STRING()));
    }

    private static String joined(List<TerminalNode> literals) {
        return literals.stream().map(TerminalNode::getText).collect(Collectors.joining());
    }

    private static Expression number(ParserRuleContext digits) {
        if (digits.getText().length() > MOST_DIGITS) {
            throw ParseAborted.syntax(digits, "This number has more digits than any ABAP type holds.");
        }
        return new Expression.NumberLiteral(at(digits), new BigInteger(digits.getText()));
    }

    static Expression of(TargetContext tree) {
        if (tree.chain() != null) {
            return of(tree.chain());
        }
        return tree.word() != null
                ? new Expression.InlineData(at(tree), tree.word().getText())
                : new Expression.InlineFieldSymbol(at(tree), tree.FIELD_SYMBOL().getText());
    }

    static Expression of(ChainContext tree) {
        return cut(select(of(tree.head()), tree.selector()), tree.substring());
    }

    static Expression of(PathContext tree) {
        checkLength(tree.step());
        Expression result = of(tree.head());
        for (StepContext step : tree.step()) {
            result = step(result, step);
        }
        return result;
    }

    static Expression of(ExtentContext tree) {
        return tree.path() != null ? of(tree.path()) : number(tree);
    }

    static Expression of(HeadContext tree) {
        if (tree.member() != null) {
            return new Expression.StaticAttribute(at(tree), name(tree.word(0)), name(tree.member()));
        } else if (tree.word().isEmpty()) {
            return new Expression.Variable(at(tree), tree.getText());
        }
        // A component such as LINE-COUNT can be spelled like a keyword, which is one token.
        List<String> path = name(tree).path();
        Expression result = new Expression.Variable(at(tree), path.get(0));
        for (String component : path.subList(1, path.size())) {
            result = new Expression.Component(at(tree), result, new Identifier(at(tree), component));
        }
        return result;
    }

    static Expression cut(Expression base, @Nullable SubstringContext tree) {
        return tree == null
                ? base
                : new Expression.Substring(
                        base.at(),
                        base,
                        optional(tree.offset, ExpressionBuilder::of),
                        optional(tree.length, ExpressionBuilder::of));
    }

    static Expression select(Expression base, List<SelectorContext> selectors) {
        checkLength(selectors);
        Expression result = base;
        for (SelectorContext selector : selectors) {
            if (selector.step() != null) {
                result = step(result, selector.step());
            } else if (selector.lineSearch() != null) {
                result = new Expression.TableLine(base.at(), result, search(selector.lineSearch()));
            } else {
                result = new Expression.Call(base.at(), result, arguments(selector.arguments()));
            }
        }
        return result;
    }

    private static void checkLength(List<? extends ParserRuleContext> selectors) {
        if (selectors.size() > ParserLimits.SELECTORS) {
            throw ParserLimits.exceeded(
                    at(selectors.get(0)), "A name may have at most %d parts.", ParserLimits.SELECTORS);
        }
    }

    private static Expression step(Expression base, StepContext step) {
        if (step.word() != null) {
            return new Expression.Component(base.at(), base, name(step.word()));
        } else if (step.member() != null) {
            return new Expression.Attribute(base.at(), base, name(step.member()));
        }
        return is(step.getStart(), "[")
                ? new Expression.TableBody(base.at(), base)
                : new Expression.Dereference(base.at(), base);
    }

    private static RowSearch search(LineSearchContext tree) {
        Identifier key = optionalName(tree.word());
        if (tree.expression() != null) {
            return new RowSearch.ByIndex(of(tree.expression()), key);
        }
        return key == null
                ? new RowSearch.ByFreeKey(bindings(tree.binding()), null, false)
                : new RowSearch.ByTableKey(bindings(tree.binding()), key);
    }

    static List<Binding> bindings(List<BindingContext> trees) {
        return each(trees, ExpressionBuilder::binding);
    }

    static Binding binding(BindingContext tree) {
        if (tree.column() != null && tree.column().dynamic() != null && tree.substring() == null) {
            return new Binding(name(tree.column()), of(tree.expression()));
        }
        if (tree.column() != null && tree.column().getText().contains("->")) {
            throw ParseAborted.unsupported(
                    tree, "A key that follows a reference is not supported. Use LOOP ... WHERE.");
        }
        if (tree.substring() != null) {
            String part = tree.substring().getText();
            if (!part.matches("(\\+\\d{1,6})?(\\(\\d{1,6}\\))?")) {
                throw ParseAborted.unsupported(
                        tree.substring(), "A variable offset or length is not supported in a key. Use LOOP ... WHERE.");
            }
            return new Binding(new Identifier(at(tree), tree.column().getText() + part), of(tree.expression()));
        }
        return new Binding(tree.column() != null ? name(tree.column()) : name(tree.getStart()), of(tree.expression()));
    }

    static List<Argument> arguments(ArgumentsContext tree) {
        if (tree.expression() != null) {
            return List.of(new Argument(Argument.Direction.EXPORTING, null, of(tree.expression())));
        }
        return Stream.concat(
                        bindings(tree.binding()).stream()
                                .map(given -> new Argument(Argument.Direction.EXPORTING, given.name(), given.value())),
                        sections(tree.section()).stream())
                .toList();
    }

    /** In the old short form of EXCEPTIONS, each exception sets sy-subrc to 1. */
    private static Argument withCodeOne(Identifier exception) {
        return new Argument(
                Argument.Direction.EXCEPTIONS, exception, new Expression.NumberLiteral(exception.at(), BigInteger.ONE));
    }

    static List<Argument> sections(List<SectionContext> sections) {
        List<Argument> arguments = new ArrayList<>();
        for (SectionContext section : sections) {
            if (section.table != null) {
                String direction = section.direction.getText().replace('-', '_');
                arguments.add(new Argument(Argument.Direction.valueOf(direction), null, of(section.table)));
            }
            for (ArgumentContext given : section.argument()) {
                Expression value = given.inline != null
                        ? new Expression.InlineData(at(given.inline), given.inline.getText())
                        : of(given.expression());
                arguments.add(new Argument(
                        Argument.Direction.valueOf(section.direction.getText()), name(given.word(0)), value));
            }
            section.withoutCode.forEach(
                    exception -> arguments.add(withCodeOne(new Identifier(at(exception), exception.getText()))));
        }
        return List.copyOf(arguments);
    }
}
