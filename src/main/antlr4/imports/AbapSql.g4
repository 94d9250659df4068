parser grammar AbapSql;

select : 'SELECT' (single='SINGLE' ('FOR' update='UPDATE')?)? selectList? selectClause+ union? ;
union  : 'UNION' (all='ALL' | 'DISTINCT')? (select | parenthesis='(' select ')' selectClause* union?) ;

// DynamicSqlTokens gives the parenthesis its type.
dynamicSql : TIGHT_OPEN host ')' ;

selectList : distinct='DISTINCT'? (all='*' | selectItem (','? selectItem)*) ;
selectItem : sqlExpression ('AS' word)? ;

selectClause
    : 'FROM' sqlSource ('CLIENT' 'SPECIFIED')? ('FIELDS' selectList)?                 # fromClause
    | keyword=('INTO' | 'APPENDING') (corresponding='CORRESPONDING' 'FIELDS' 'OF')?
        (table='TABLE' sqlTarget | list='(' sqlTarget (',' sqlTarget)* ')' | sqlTarget) # intoClause
    | 'PACKAGE' 'SIZE' host                                                           # packageClause
    | 'FOR' 'ALL' 'ENTRIES' 'IN' '@'? path                                            # entriesClause
    | 'WHERE' sqlCondition                                                            # whereClause
    | 'GROUP' 'BY' sqlExpression (','? sqlExpression)*                                # groupClause
    | 'HAVING' sqlCondition                                                           # havingClause
    | 'ORDER' 'BY' (primary='PRIMARY' 'KEY' | sqlOrdering (','? sqlOrdering)*)        # orderClause
    | 'UP' 'TO' host 'ROWS'                                                           # upToClause
    | 'OFFSET' host                                                                   # offsetClause
    | ('BYPASSING' 'BUFFER' | '%_HINTS' (word (TEXT | STRING))+)                      # hintClause
    ;

sqlTarget   : '@'? target ;
sqlOrdering : sqlExpression ('ASCENDING' | descending='DESCENDING')? ;
sqlSource   : sqlTable sqlJoin* ;
sqlTable    : (name=word | '@' path | dynamicSql) ('AS' alias=word)? | '(' sqlSource ')' ;
sqlJoin     : kind='CROSS' 'JOIN' sqlTable | (kind=('LEFT' | 'RIGHT') 'OUTER'? | 'INNER')? 'JOIN' sqlTable 'ON' sqlCondition ;

sqlExpression : sqlProduct (operators+=('+' | '-' | '&&') sqlProduct)* ;
sqlProduct    : sqlOperand (operators+=('*' | '/') sqlOperand)* ;
sqlOperand
    : function=('COUNT' | 'SUM' | 'MIN' | 'MAX' | 'AVG') ('(' | CALL_OPEN | TIGHT_OPEN)
        ('*' | distinct='DISTINCT'? sqlExpression) ')'                                # aggregate
    | 'CAST' CALL_OPEN sqlExpression 'AS' word ((CALL_OPEN | TIGHT_OPEN) NUMBER (',' NUMBER)? ')')? ')' # cast
    | 'CASE' subject=sqlExpression ('WHEN' values+=sqlExpression 'THEN' results+=sqlExpression)+
        ('ELSE' otherwise=sqlExpression)? 'END'                                       # simpleCase
    | 'CASE' ('WHEN' sqlCondition 'THEN' results+=sqlExpression)+ ('ELSE' otherwise=sqlExpression)? 'END' # searchedCase
    | (word | 'DIV' | 'MOD') CALL_OPEN (sqlArgument (',' sqlArgument)*)? ')'          # sqlCall
    | table=word '~' (name=word | '*')                                                # qualifiedColumn
    | '(' sqlExpression ')'                                                           # sqlParentheses
    | '-' sqlOperand                                                                  # sqlNegation
    | dynamicSql                                                                      # dynamicOperand
    | host                                                                            # hostOperand
    ;
sqlArgument   : (word '=')? sqlExpression ;

host : literal | escape='@' '(' expression ')' | escape='@'? path substring? ;

sqlCondition   : sqlConjunction ('OR' sqlConjunction)* ;
sqlConjunction : sqlFactor ('AND' sqlFactor)* ;
sqlFactor      : 'NOT' sqlFactor | 'EXISTS' subquery | '(' sqlCondition ')' | sqlExpression sqlTest | dynamicSql ;
subquery       : ('(' | CALL_OPEN) select ')' ;
sqlTest
    : ordering quantifier=('ALL' | 'ANY' | 'SOME')? subquery                          # subqueryTest
    | ordering sqlExpression                                                          # sqlCompareTest
    | not='NOT'? 'BETWEEN' sqlExpression 'AND' sqlExpression                          # sqlBetweenTest
    | not='NOT'? 'LIKE' sqlOperand ('ESCAPE' sqlOperand)?                             # likeTest
    | not='NOT'? 'IN' (subquery | '(' sqlOperand (',' sqlOperand)* ')' | '@'? path)   # inTest
    | 'IS' not='NOT'? state=('NULL' | 'INITIAL')                                      # nullTest
    ;

// The texts of dynamic clauses.
listText      : selectList EOF ;
sourceText    : sqlSource EOF ;
conditionText : sqlCondition EOF ;
groupsText    : sqlExpression (','? sqlExpression)* EOF ;
orderText     : (primary='PRIMARY' 'KEY' | sqlOrdering (','? sqlOrdering)*) EOF ;
