/*
 * One ABAP statement, without its period. Scanner makes the tokens, because their kind depends on the blanks around
 * them; Sentences expands chains; Blocks nests the statements. Additions that may come in any order are a loop here,
 * and the builders refuse a repeated one.
 */
grammar Abap;

import AbapExpressions, AbapDeclarations, AbapTables, AbapText, AbapSql;

tokens {
    NAME, FIELD_SYMBOL, NUMBER, SIGNED_NUMBER, TEXT, STRING, TEMPLATE_START, TEMPLATE_TEXT, TEMPLATE_END,
    DASH,       // the - of a-b
    OFFSET,     // the + of a+1
    CALL_OPEN,  // the ( of f( x )
    TIGHT_OPEN, // the ( of a(1)
    PERIOD, COLON, INVALID
}

sentence
    : (assignment | blockPart | declaration | dataStatement | flowStatement | tableStatement | textStatement
        | callStatement | select | noEffect) EOF
    ;

functionInterface : signature EOF ;

// What a variable in parentheses may hold.
wholeCondition : condition EOF ;
wholeName      : chain EOF ;
wholeType      : path EOF ;

assignment
    : 'COMPUTE'? (target ('=' | '?='))+ expression                                    # plainAssignment
    | 'COMPUTE' 'EXACT' target '=' expression                                         # exactAssignment
    | chain operator=('+=' | '-=' | '*=' | '/=' | '&&=') expression                   # compoundAssignment
    | constructor selector+ ('=' | '?=') expression                                   # castAssignment
    ;

blockPart
    : ('IF' | 'ELSEIF') condition                                                     # conditionPart
    | 'WHILE' condition ('VARY' varied)*                                              # whilePart
    | 'CASE' 'TYPE' 'OF' expression                                                   # typeCasePart
    | 'WHEN' 'TYPE' word ('INTO' target)?                                             # whenTypePart
    | 'CASE' expression                                                               # casePart
    | 'WHEN' ('OTHERS' | expression ('OR' expression)*)                               # whenPart
    | 'DO' (expression 'TIMES')? ('VARYING' varied)*                                  # doPart
    | 'CATCH' 'SYSTEM-EXCEPTIONS' (word '=' NUMBER)+                                  # catchErrorsPart
    | 'CATCH' ('BEFORE' 'UNWIND')? word+ ('INTO' target)?                             # catchPart
    | 'LOOP' 'AT' members='GROUP'? expression (rowTarget | rangeAddition)* (grouping group=rowTarget?)? # loopPart
    | 'AT' (level=('FIRST' | 'LAST') | (level='NEW' | level='END' 'OF') (column | FIELD_SYMBOL)) # atPart
    | 'ON' 'CHANGE' 'OF' chain ('OR' chain)*                                          # onChangePart
    | 'FORM' word signature                                                           # formPart
    | 'FUNCTION' word signature                                                       # functionPart
    | 'METHOD' member                                                                 # methodPart
    | 'INTERFACE' word 'PUBLIC'?                                                      # interfacePart
    | 'CLASS' word 'IMPLEMENTATION'                                                   # implementationPart
    | 'CLASS' name=word 'DEFINITION' classOption*                                     # definitionPart
    | ('ELSE' | 'TRY' | 'CLEANUP' | 'ENDIF' | 'ENDCASE' | 'ENDDO' | 'ENDWHILE' | 'ENDTRY' | 'ENDLOOP' | 'ENDAT'
        | 'ENDON' | 'ENDSELECT' | 'ENDFORM' | 'ENDFUNCTION' | 'ENDMETHOD' | 'ENDCLASS'
        | 'ENDCATCH' | 'ENDINTERFACE' | 'ENDPROVIDE' | 'ENDMODULE')                   # barePart
    ;

varied : field=chain 'FROM' first=chain 'NEXT' second=chain ('RANGE' range=chain)? ;

classOption
    : 'PUBLIC' | modifier=('FINAL' | 'ABSTRACT') | 'CREATE' creation=('PUBLIC' | 'PROTECTED' | 'PRIVATE')
    | 'INHERITING' 'FROM' superclass=word | 'GLOBAL'? 'FRIENDS' friends+=word+
    | modifier='SHARED' 'MEMORY' 'ENABLED'
    ;

dataStatement
    : 'MOVE' exact='EXACT'? expression ('TO' | '?TO') target                          # move
    | 'MOVE-CORRESPONDING' expression 'TO' chain
        (expanding='EXPANDING' 'NESTED' 'TABLES')? (keeping='KEEPING' 'TARGET' 'LINES')? # moveCorresponding
    | (verb='ADD' expression 'TO' chain | verb='SUBTRACT' expression 'FROM' chain
        | verb=('MULTIPLY' | 'DIVIDE') chain 'BY' expression)                         # calculate
    | 'CLEAR' chain ('WITH' expression textMode?)?                                    # clear
    | 'REFRESH' chain                                                                 # refresh
    | 'EXPORT' exported+ 'TO' 'MEMORY' ('ID' operand)?                                # exportToMemory
    | 'IMPORT' imported+ 'FROM' 'MEMORY' ('ID' operand)?                              # importFromMemory
    | ('FREE' 'MEMORY' ('ID' operand)? | 'DELETE' 'FROM' 'MEMORY' 'ID' operand)       # freeMemory
    | 'GET' 'BIT' expression 'OF' operand 'INTO' target                               # getBit
    | 'SET' 'BIT' position=expression 'OF' chain ('TO' value=expression)?             # setBit
    | 'ASSIGN' ('COMPONENT' expression 'OF' 'STRUCTURE')? source=operand 'TO' target
        'CASTING' ('TYPE' 'HANDLE' handle=operand | typing? ('DECIMALS' decimals=operand)?) # assignCasting
    | 'FREE' chain                                                                    # free
    | 'ASSIGN' 'COMPONENT' expression 'OF' 'STRUCTURE' operand 'TO' target            # assignComponent
    | 'ASSIGN' operand 'TO' target                                                    # assign
    | 'ASSIGN' dynamicName 'TO' target                                                  # assignNamed
    | 'UNASSIGN' chain                                                                # unassign
    | 'CREATE' 'DATA' chain areaHandle? (tableTyping | typing typeSize*)?             # createData
    | 'GET' 'REFERENCE' 'OF' operand 'INTO' target                                    # getReference
    | 'CREATE' 'DATA' chain areaHandle? 'TYPE' 'HANDLE' operand                       # createDescribed
    | 'DESCRIBE' 'FIELD' operand fieldProperty+                                       # describeField
    | 'GET' 'TIME' ('FIELD' target)?                                                  # getTime
    | 'GET' 'TIME' 'STAMP' 'FIELD' target                                             # getTimeStamp
    | 'GET' 'RUN' 'TIME' 'FIELD' target                                               # getRunTime
    | 'WAIT' 'UP' 'TO' expression 'SECONDS'                                           # waitUpTo
    | 'CONVERT' 'DATE' date=operand ('TIME' time=operand)? 'INTO' 'TIME' 'STAMP' target
        'TIME' 'ZONE' zone=operand                                                    # toTimeStamp
    | 'CONVERT' 'TIME' 'STAMP' stamp=operand 'TIME' 'ZONE' zone=operand
        'INTO' ('DATE' date=target ('TIME' time=target)? | 'TIME' time=target)        # fromTimeStamp
    | 'CONVERT' ('DATE' operand 'INTO' 'INVERTED-DATE' | 'INVERTED-DATE' operand 'INTO' 'DATE') chain # invertDate
    ;

exported : word ('=' | 'FROM') operand | chain ;
imported : (word ('=' | 'TO'))? chain ;

fieldProperty
    : property=('TYPE' | 'COMPONENTS' | 'DECIMALS' | 'OUTPUT-LENGTH') target
    | property='LENGTH' target ('IN' (bytes='BYTE' | 'CHARACTER') 'MODE')?
    ;

flowStatement
    : 'CHECK' condition                                                               # check
    | 'ASSERT' 'CONDITION'? condition                                                 # assertion
    | keyword=('EXIT' | 'CONTINUE' | 'RETURN' | 'RETRY')                              # jump
    | ('BREAK-POINT' ('ID' word)? | 'BREAK' path)                                     # breakPoint
    | 'RAISE' 'RESUMABLE'? 'EXCEPTION' ('TYPE' word raisedMessage? section? | 'NEW' word CALL_OPEN arguments ')') # raiseNew
    | 'RAISE' 'RESUMABLE'? 'EXCEPTION' operand                                        # raiseObject
    | 'RAISE' word                                                                    # raiseClassic
    | 'MESSAGE' ('ID' id=operand ('TYPE' type=operand 'NUMBER' number=operand | 'NUMBER' number=operand 'TYPE' type=operand)
        | text=expression 'TYPE' type=operand | code=word (TIGHT_OPEN (area=word | NUMBER) ')')? | object=path)
        ('WITH' values+=expression+ | 'INTO' into+=target | 'RAISING' raising+=word | 'DISPLAY' 'LIKE' operand)* # message
    ;

callStatement
    : 'PERFORM' form=word ('IN' 'PROGRAM' program=word | TIGHT_OPEN program=word ')')
        (found='IF' 'FOUND')? actuals*                                                # performInProgram
    | 'PERFORM' word actuals*                                                         # perform
    | 'CALL' 'FUNCTION' function=(TEXT | STRING) section*                             # callFunction
    | 'CALL' 'METHOD' chain section*                                                  # callMethod
    | 'CREATE' 'OBJECT' chain areaHandle? ('TYPE' word)? section*                     # createObject
    | (head | constructor) selector* CALL_OPEN arguments ')'                          # methodCall
    | 'CALL' 'FUNCTION' chain section*                                                  # callNamedFunction
    | 'CALL' 'METHOD' dynamicName section*                                              # callNamedMethod
    | 'CREATE' 'OBJECT' chain areaHandle? 'TYPE' dynamic section*                     # createNamedObject
    | 'PERFORM' (form=dynamic ('IN' 'PROGRAM' (programName=word | program=dynamic)?)?
        | formName=word 'IN' 'PROGRAM' program=dynamic) (found='IF' 'FOUND')? actuals*  # performNamed
    | 'NEW' resultType arguments ')'                                                  # newObject
    ;

areaHandle : 'AREA' 'HANDLE' chain ;

actuals : direction=('TABLES' | 'USING' | 'CHANGING') operand+ ;

noEffect
    : ('REPORT' | 'PROGRAM' | 'FUNCTION-POOL' | 'TYPE-POOLS' | 'TYPE-POOL') word (~EOF)*
    | 'REPORT' | 'PROGRAM'
    | 'CLASS' word 'DEFINITION' ('DEFERRED' 'PUBLIC'? | 'LOAD')
    | 'INTERFACE' word ('DEFERRED' 'PUBLIC'? | 'LOAD')
    | 'FORMAT' ('RESET' | 'COLOR' | 'INTENSIFIED' | 'INVERSE' | 'HOTSPOT') (~EOF)*
    | 'START-OF-SELECTION' | 'END-OF-SELECTION'
    | 'SET' 'EXTENDED' 'CHECK' ('ON' | 'OFF')
    ;

/*
 * ABAP reserves no word. The keywords left out here are those that end an operand or a list, which keeps the
 * look-ahead short. Where one of them is used as a name, SentenceParser makes it a NAME and tries again.
 */
word
    : ~(FIELD_SYMBOL | NUMBER | SIGNED_NUMBER | TEXT | STRING | TEMPLATE_START | TEMPLATE_TEXT | TEMPLATE_END | DASH
        | OFFSET | CALL_OPEN | TIGHT_OPEN | PERIOD | COLON | INVALID | '(' | ')' | '[' | ']' | '{' | '}' | ',' | '@'
        | '#' | '~' | '->' | '=>' | '+' | '-' | '*' | '/' | '**' | '&' | '&&' | '=' | '?=' | '+=' | '-=' | '*=' | '/='
        | '&&=' | '<>' | '<' | '<=' | '>' | '>=' | '?TO' | 'AND' | 'OR' | 'NOT' | 'EQUIV' | 'DIV' | 'MOD' | 'BIT-AND'
        | 'BIT-NOT' | 'BYTE-CO' | 'BYTE-CN' | 'BYTE-CA' | 'BYTE-NA' | 'BYTE-CS' | 'BYTE-NS'
        | 'BIT-OR' | 'BIT-XOR' | 'EQ' | 'NE' | 'LT' | 'LE' | 'GT' | 'GE' | 'CO' | 'CN' | 'CA' | 'NA' | 'CS' | 'NS'
        | 'CP' | 'NP' | 'IN' | 'IS' | 'BETWEEN' | 'LIKE' | 'INTO' | 'WHERE' | 'FROM' | 'TO' | 'APPENDING' | 'ASSIGNING'
        | 'REFERENCE' | 'TRANSPORTING' | 'COMPARING' | 'THEN' | 'WHEN' | 'ELSE' | 'FOR' | 'LET' | 'USING' | 'CHANGING'
        | 'EXPORTING' | 'IMPORTING' | 'EXCEPTIONS' | 'RECEIVING' | 'RETURNING' | 'RAISING' | 'TABLES' | 'WITH' | 'AS'
        | 'ON' | 'OF' | 'BY' | 'UP' | 'GROUP' | 'ORDER' | 'HAVING' | 'BINARY' | 'SINGLE' | 'DISTINCT' | 'JOIN'
        | 'INNER' | 'ASCENDING' | 'DESCENDING' | 'INITIAL' | 'READ-ONLY' | 'INDEX' | 'IGNORING' | 'RESPECTING'
        | 'MATCH' | 'REPLACEMENT' | 'RESULTS' | 'SEPARATED' | 'EXCEPT' | 'OPTIONAL' | 'DEFAULT' | 'PREFERRED'
        | 'BYPASSING' | 'UNION' | 'DESTINATION' | 'CASTING' | '%_HINTS')
    ;
