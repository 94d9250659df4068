package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Argument;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.RequestRanges;
import dev.loadstone.abap.runtime.TimeStamps;
import dev.loadstone.abap.runtime.value.ExceptionObjects;
import dev.loadstone.abap.type.ClassType;
import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.Scalar;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks the methods that need no class here: of BW's request and transformation objects, and what CX_ROOT builds on. */
record SystemMethodChecker(CheckContext context) {
    /** The method's result, after the steps; null if it is none of these. */
    @Nullable
    Value check(Expression.Call call, List<Step> steps) {
        Expression.Attribute member = call.callee() instanceof Expression.Attribute attribute ? attribute : null;
        String name = member != null
                ? member.name().text()
                : call.callee() instanceof Expression.Variable bare ? bare.name() : "";
        if (name.startsWith("NEW_RECORD__") && (member == null || NameChecker.isNamed(member.base(), "ME"))) {
            return newRecord(call, steps);
        }
        if (member == null
                && name.startsWith(AreaCallChecker.PREFIX)
                && context.part().isBuiltIn()) {
            return new AreaCallChecker(context).call(name, call.arguments());
        }
        if (member == null) {
            Value self = context.self();
            return name.equals("TEXT_OF_EXCEPTION")
                            && self != null
                            && context.part().isBuiltIn()
                    ? Calls.function(ExceptionObjects.class, "textOf", Scalar.STRING, self)
                    : null;
        }
        if (member.base() instanceof Expression.Variable base && isRequest(base.name())) {
            return request(member.name());
        }
        return null;
    }

    static boolean isRequest(String name) {
        return name.equals("P_R_REQUEST") || name.equals("I_R_REQUEST");
    }

    /** The request as an object, for code that passes it on. */
    Value requestObject(Position at) {
        ClassRegistry classes = context.compilation().classes();
        ClassType view = classes.requireType(new Identifier(at, "IF_RSBK_REQUEST_ADMINTAB_VIEW"));
        Value created =
                new ObjectChecker(context).created(classes.requireType(new Identifier(at, "%REQUEST")), List.of(), at);
        return Operands.convert(created, Reference.to(view), at);
    }

    /** A new row belongs to the source row that it is made from, so it takes that one's RECORD where it is given. */
    private Value newRecord(Expression.Call call, List<Step> steps) {
        Value record = call.arguments().stream()
                .filter(argument ->
                        argument.name() != null && argument.name().text().equals("SOURCE_RECORD"))
                .findFirst()
                .map(argument -> context.values().as(argument.value(), Scalar.INT))
                .orElse(Calls.integer(0));
        call.arguments().stream()
                .filter(argument -> argument.direction() == Argument.Direction.IMPORTING)
                .forEach(argument -> steps.add(context.targets().move(argument.value(), record)));
        return record;
    }

    private Value request(Identifier method) {

        Value id = Calls.method(Calls.HOST, "request", Scalar.INT8);
        return switch (method.text()) {
            case "GET_REQUID" -> Operands.convert(id, Scalar.INT);
            case "GET_REQUID30", "GET_REQUEST_TSN", "GET_TSN" -> TemplateChecker.plain(id, method.at());
            case "GET_UNAME" -> context.sy("UNAME");
            case "GET_TSTMP_START" ->
                Operands.convert(Calls.function(TimeStamps.class, "ofStart", Scalar.STRING), Scalar.packed(15, 0));
            case "GET_LOGSYS" -> Operands.convert(TextOperands.text(" "), Scalar.character(10));
            case "GET_DTP" -> RequestValues.text("dtp");
            case "GET_SRC" -> RequestValues.text("source");
            case "GET_TGT" -> RequestValues.text("target");
            case "GET_UPDMODE" -> Operands.convert(RequestValues.text("updateMode"), Scalar.FLAG);
            case "GET_TH_RANGE" -> RequestValues.ranges(context.compilation(), RequestRanges.HASHED);
            default -> throw CheckAborted.unsupported(method.at(), "P_R_REQUEST->" + method);
        };
    }
}
