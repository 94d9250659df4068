parser grammar AbapExpressions;

expression : sum ('&&' sum)* ;
sum        : product (operators+=('+' | '-' | 'BIT-OR' | 'BIT-XOR') product)* ;
product    : power (operators+=('*' | '/' | 'DIV' | 'MOD' | 'BIT-AND') power)* ;
power      : signs+=('+' | '-' | 'BIT-NOT')* (operand | '(' expression ')') ('**' power)? ;

operand
    : literal
    | template ('&' template)*
    | truth=('BOOLC' | 'XSDBOOL') CALL_OPEN condition ')'
    | bits='BIT-SET' CALL_OPEN expression ')'
    | bits='BOOLX' CALL_OPEN 'BOOL' '=' condition 'BIT' '=' expression ')'
    | constructor selector*
    | chain
    ;

literal
    : NUMBER
    | SIGNED_NUMBER
    | TEXT ('&' TEXT)* (TIGHT_OPEN (word | NUMBER) ')')?
    | STRING ('&' STRING)*
    ;

template     : TEMPLATE_START templatePart* TEMPLATE_END ;
templatePart : TEMPLATE_TEXT | '{' expression binding* '}' ;

target : ('DATA' | 'FINAL') TIGHT_OPEN word ')' | 'FIELD-SYMBOL' TIGHT_OPEN FIELD_SYMBOL ')' | chain ;

chain     : head selector* substring? ;
path      : head step* ;
head      : word ('=>' member | '~' word)? | FIELD_SYMBOL ;
step      : DASH word | '->' (member | '*') | '[' ']' ;
selector  : step | '[' lineSearch ']' | CALL_OPEN arguments ')' ;
member    : word ('~' word)? ;
substring : OFFSET offset=extent (TIGHT_OPEN (length=extent | '*') ')')? | TIGHT_OPEN (length=extent | '*') ')' ;
extent    : NUMBER | path ;
column    : word (DASH word | '->' (word | '*'))* | dynamic ;
dynamic   : '(' (TEXT | STRING | path) ')' ;
binding   : (column substring? | FIELD_SYMBOL) '=' expression ;

lineSearch
    : 'KEY' word ('INDEX' expression | 'COMPONENTS'? binding+)
    | binding+
    | expression
    ;

arguments : binding* section* | expression ;
section
    : direction=('EXPORTING' | 'IMPORTING' | 'CHANGING' | 'TABLES' | 'RECEIVING') argument+
    | direction='EXCEPTIONS' (argument | withoutCode+=(NAME | 'OTHERS'))+
    | direction=('PARAMETER-TABLE' | 'EXCEPTION-TABLE') table=chain
    ;
argument  : word '=' ('DATA' TIGHT_OPEN inline=word ')' | expression) ;

condition   : disjunction ('EQUIV' disjunction)* ;
disjunction : conjunction ('OR' conjunction)* ;
conjunction : negation ('AND' negation)* ;
negation    : 'NOT' negation | '(' condition ')' | expression test? ;
test
    : relation expression                                                             # compareTest
    | not='NOT'? 'BETWEEN' expression 'AND' expression                                # betweenTest
    | not='NOT'? 'IN' '(' operand (',' operand)* ')'                                  # listTest
    | not='NOT'? 'IN' operand                                                         # rangesTest
    | 'IS' not='NOT'? 'INSTANCE' 'OF' word                                            # instanceTest
    | 'IS' not='NOT'? state=('INITIAL' | 'ASSIGNED' | 'BOUND' | 'SUPPLIED' | 'REQUESTED') # stateTest
    ;
relation : ordering | 'CO' | 'CN' | 'CA' | 'NA' | 'CS' | 'NS' | 'CP' | 'NP' | byteRelation ;
byteRelation : 'BYTE-CO' | 'BYTE-CN' | 'BYTE-CA' | 'BYTE-NA' | 'BYTE-CS' | 'BYTE-NS' | 'O' | 'Z' | 'M' ;
ordering : '=' | '<>' | '<' | '<=' | '>' | '>=' | 'EQ' | 'NE' | 'LT' | 'LE' | 'GT' | 'GE' ;

constructor
    : 'VALUE' resultType lets? (('BASE' base=operand)? iteration* valueItem*
        | value=chain (optional='OPTIONAL' | 'DEFAULT' fallback=expression)?) ')'     # valueConstructor
    | keyword=('CONV' | 'EXACT') resultType lets? expression ')'                      # convertConstructor
    | 'REF' resultType operand ')'                                                    # referenceConstructor
    | 'CAST' resultType lets? expression ')'                                          # castConstructor
    | 'NEW' resultType arguments ')'                                                  # newConstructor
    | 'CORRESPONDING' resultType deep='DEEP'? ('BASE' ('(' | CALL_OPEN) base=expression ')')? source=operand
        (discarding='DISCARDING' 'DUPLICATES')? ('MAPPING' mapped+)? ('EXCEPT' (all='*' | column+))? ')' # correspondingConstructor
    | 'CORRESPONDING' resultType table=operand 'FROM' lookup=operand 'USING' ('KEY' key=word)? compared+=mapped+
        ('MAPPING' mapping+=mapped+)? ('EXCEPT' (all='*' | column+))? ')'             # lookupConstructor
    | 'COND' resultType lets? ('WHEN' condition 'THEN' outcome)+ ('ELSE' otherwise=outcome)? ')' # condConstructor
    | 'SWITCH' resultType lets? expression switchBranch+ ('ELSE' outcome)? ')'        # switchConstructor
    | 'REDUCE' resultType lets? 'INIT' accumulator+ iteration+ 'NEXT' reduction+ ')'  # reduceConstructor
    | 'FILTER' resultType table=operand except='EXCEPT'? ('IN' filter=operand)? usingKey? 'WHERE' condition ')' # filterConstructor
    ;

resultType   : ('#' | path) CALL_OPEN ;
lets         : 'LET' binding+ 'IN' ;
valueItem    : binding | '(' ('LINES' 'OF' operand rangeAddition* | binding* | expression) ')' ;
mapped       : column '=' column ;
switchBranch : 'WHEN' operand ('OR' operand)* 'THEN' outcome ;
outcome      : 'THROW' 'RESUMABLE'? word CALL_OPEN raisedMessage? arguments ')' | lets? expression ;
raisedMessage
    : using='USING' 'MESSAGE'
    | 'MESSAGE' ('ID' id=operand ('TYPE' type=operand 'NUMBER' number=operand | 'NUMBER' number=operand ('TYPE' type=operand)?)
        | code=word (TIGHT_OPEN (area=word | NUMBER) ')')?) ('WITH' values+=expression+)?
    ;
accumulator  : variable ('=' expression | typing) ;
reduction    : chain operator=('=' | '+=' | '-=' | '*=' | '/=' | '&&=') expression ;
variable     : word | FIELD_SYMBOL ;

iteration
    : 'FOR' variable '=' first=expression ('THEN' next=expression)? (until='UNTIL' | 'WHILE') condition lets? # counting
    | 'FOR' 'GROUPS' group=variable? 'OF' row=variable 'IN' operand rangeAddition* grouping lets? # overGroups
    | 'FOR' variable 'IN' 'GROUP' chain rangeAddition* lets?                          # overMembers
    | 'FOR' variable 'IN' operand ('INDEX' 'INTO' index=word)? rangeAddition* lets?   # overRows
    ;

dynamicName
    : chain '->' name=dynamic
    | (ownerName=word '=>' | owner=dynamic '=>')? name=dynamic
    | owner=dynamic '=>' member
    ;
