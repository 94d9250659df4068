package dev.loadstone.abap.parse;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Formula;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A formula, or else the problem that kept it from being read. */
public record ParsedFormula(@Nullable Formula formula, List<CodeProblem> problems) {}
