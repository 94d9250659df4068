package dev.loadstone.abap.parse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.CodeProblem.Kind;
import dev.loadstone.abap.ast.DataStatement;
import dev.loadstone.abap.ast.Expression;
import dev.loadstone.abap.ast.Formula;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ast.Procedure;
import dev.loadstone.abap.ast.Statement;
import dev.loadstone.abap.ast.TableStatement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AbapSyntaxTest {

    static String everyForm() throws IOException {
        return Files.readString(Path.of("src/test/resources/abap/syntax/statements.abap"));
    }

    private static Statement only(String code) {
        ParsedCode parsed = AbapSyntax.parse(code);
        assertThat(parsed.problems()).isEmpty();
        assertThat(parsed.statements()).hasSize(1);
        return parsed.statements().get(0);
    }

    private static CodeProblem onlyProblem(String code) {
        List<CodeProblem> problems = AbapSyntax.parse(code).problems();
        assertThat(problems).hasSize(1);
        return problems.get(0);
    }

    @Test
    void readsEveryForm() throws IOException {
        assertThat(AbapSyntax.parse(everyForm()).problems()).isEmpty();
    }

    @Test
    void blanksTellComponentsAndOffsetsFromArithmetic() {
        assertThat(((DataStatement.Move) only("x = a-b.")).value()).isInstanceOf(Expression.Component.class);
        assertThat(((DataStatement.Move) only("x = a+1.")).value()).isInstanceOf(Expression.Substring.class);
        assertThat(((DataStatement.Move) only("x = a(b).")).value()).isInstanceOf(Expression.Substring.class);
        assertThat(((DataStatement.Move) only("x = a( b ).")).value()).isInstanceOf(Expression.Call.class);
        assertThat(((DataStatement.Move) only("x = a - b.")).value()).isInstanceOf(Expression.Binary.class);
    }

    @Test
    void eachLinkOfAChainHasItsOwnLine() {
        assertThat(AbapSyntax.parse("CLEAR: a,\n  b.").statements())
                .extracting(Statement::at)
                .containsExactly(new Position(1, 8), new Position(2, 3));
    }

    @Test
    void theLastToOfAppendLinesNamesTheTarget() {
        var append = (TableStatement.Append) only("APPEND LINES OF a FROM 1 TO 2 TO b.");
        assertThat(((Expression.Variable) append.table()).name()).isEqualTo("B");
        assertThat(((TableStatement.LinesOf) append.rows()).range().to()).isNotNull();
    }

    @Test
    void aFunctionModuleTakesItsInterfaceFromItsComment() {
        var function = (Procedure.FunctionModule)
                only("FUNCTION f.\n*\"*\"Local Interface:\n*\"  IMPORTING\n*\"  VALUE(A) TYPE I\nENDFUNCTION.");
        assertThat(function.signature().parameters())
                .extracting(Procedure.Parameter::name)
                .containsExactly(new Identifier(new Position(4, 11), "A"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            x = 1 + .                         | 1 | Expected a value, but found the end of the statement.
            CONCATENATE a b.                  | 1 | INTO
            READ TABEL t INDEX 1.             | 1 | Expected TABLE, but found TABEL.
            APEND a TO b.                     | 1 | Did you mean APPEND?
            x = 1.5.                          | 1 | in quotes: '1.5'
            x = ‘a’.\\ny = 1.                 | 1 | curly quote
            x\u00A0= 1.                       | 1 | non-breaking
            x = 'a.\\ny = 1.                  | 1 | no closing quote
            x = 1\\nIF x = 1.\\nENDIF.        | 1 | Expected a period
            x = 1.\\nx = 2                    | 2 | Expected a period
            IF x = 1.\\nx = 2.                | 1 | Expected ENDIF
            DO.\\nIF x = 1.\\nENDDO.          | 2 | Expected ENDIF for this IF, but found ENDDO in line 3.
            IF x = 1.\\nENDLOOP.              | 2 | found ENDLOOP
            IF x = .\\nELSE.\\nENDIF.         | 1 | Expected a value
            IF x.\\nENDIF.                    | 1 | Expected a comparison
            LOPP AT t.\\nENDLOOP.             | 1 | Did you mean LOOP?
            SELECT * FROM t WHERE.\\nENDSELECT. | 1 | Expected a value
            LOOP AT t FROM 1 FROM 2. ENDLOOP. | 1 | repeats
            DATA: BEGIN OF s,\\na TYP i,\\nEND OF s. | 2 | found TYP
            """)
    void aFaultIsOneProblemOnItsLine(String code, int line, String message) {
        CodeProblem problem = onlyProblem(code.replace("\\n", "\n"));
        assertThat(problem.message()).contains(message);
        assertThat(problem.kind()).isEqualTo(Kind.SYNTAX);
        assertThat(problem.at().line()).isEqualTo(line);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            COMMIT WORK.                                  | COMMIT WORK
            DELETE FROM t WHERE a = 1.                    | write to the database
            UPDATE t SET a = 1.                           | write to the database
            INSERT INTO t VALUES wa.                      | write to the database
            INSERT t FROM wa.                             | write to the database
            MODIFY t FROM TABLE rows.                     | write to the database
            OPEN DATASET 'x' FOR INPUT IN BINARY MODE.    | files
            CALL FUNCTION 'F' DESTINATION 'X'.            | RFC
            EXEC SQL. select a.b; ENDEXEC.                | native SQL
            SELECT-OPTIONS s FOR a.                       | SELECT-OPTIONS
            AUTHORITY-CHECK OBJECT 'A' ID 'B' FIELD c.    | AUTHORITY-CHECK
            EXPORT a = b TO DATABASE indx(zz) ID 'A'.     | only EXPORT ... TO MEMORY ID
            IMPORT a = b FROM SHARED BUFFER indx(zz) ID 'A'. | only EXPORT ... TO MEMORY ID
            ASSIGN a TO <b> RANGE c.                      | ASSIGN with RANGE
            ASSIGN a TO <b> TYPE 'X'.                     | no CASTING
            """)
    void knownButUnsupportedAbapIsRefusedByName(String code, String message) {
        CodeProblem problem = onlyProblem(code);
        assertThat(problem.message()).contains(message);
        assertThat(problem.kind()).isEqualTo(Kind.UNSUPPORTED);
    }

    @Test
    void aFaultyDeclarationStillNamesWhatItDeclares() {
        var faulty = (Statement.Faulty)
                AbapSyntax.parse("DATA total TYP i.").statements().get(0);
        assertThat(faulty.declared()).extracting(Identifier::text).containsExactly("TOTAL");
    }

    @Test
    void codePastALimitIsRefusedWithTheLimit() {
        assertThat(onlyProblem("x = " + "( ".repeat(5000) + "1" + " )".repeat(5000) + ".")
                        .message())
                .contains("32");
        assertThat(onlyProblem("x = 1" + " + 1".repeat(5000) + ".").message()).contains("500");
        assertThat(onlyProblem("x = a" + "-b".repeat(5000) + ".").message()).contains("32");
        assertThat(onlyProblem("DO. ".repeat(5000) + "ENDDO. ".repeat(5000)).message())
                .contains("100");
        assertThat(onlyProblem("DEFINE m. m. END-OF-DEFINITION. m.").message()).contains("10");
        assertThat(onlyProblem(" ".repeat(1_000_001)).message()).contains("1,000,000");
    }

    @Test
    void formulasFollowThePrecedenceOfArithmetic() {
        var sum = (Formula.Binary) Objects.requireNonNull(
                AbapSyntax.parseFormula("0qty + mat.price*2").formula());
        assertThat(sum.operator()).isEqualTo("+");
        assertThat(((Formula.Binary) sum.right()).left())
                .isEqualTo(new Formula.FieldName(new Position(1, 8), "MAT", "PRICE"));
        assertThat(AbapSyntax.parseFormula("IF(a > 1, 2").problems())
                .extracting(CodeProblem::message)
                .containsExactly("Expected an operator, \",\" or \")\", but found the end of the formula.");
    }
}
