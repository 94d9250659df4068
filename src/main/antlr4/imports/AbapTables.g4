parser grammar AbapTables;

tableStatement
    : 'READ' 'TABLE' operand (rowSearch | rowTarget | usingKey | binary='BINARY' 'SEARCH'
        | 'TRANSPORTING' ('ALL' 'FIELDS' | transported+=column+)
        | 'COMPARING' (comparingAll='ALL' 'FIELDS' | 'NO' 'FIELDS' | compared+=column+))* # read
    | 'APPEND' (rows 'TO')? chain rowTarget?                                          # append
    | 'INSERT' (rows 'INTO')? byKey='TABLE'? chain
        (('INDEX' expression)? rowTarget? | rowTarget 'INDEX' expression)             # insert
    | 'COLLECT' (expression 'INTO')? chain rowTarget?                                 # collect
    | 'MODIFY' byKey='TABLE'? chain ('FROM' workArea+=expression | 'INDEX' index+=expression | usingKey | rowTarget
        | 'TRANSPORTING' column+ | 'WHERE' condition)*                                # modify
    | 'DELETE' 'ADJACENT' 'DUPLICATES' 'FROM' chain usingKey?
        ('COMPARING' (all='ALL' 'FIELDS' | columnPart+))?                             # deleteDuplicates
    | 'DELETE' 'TABLE' chain rowSearch? usingKey?                                     # deleteByKey
    | 'DELETE' chain ('INDEX' expression usingKey? | rangeAddition*)                  # delete
    | 'SORT' chain (sortOption | 'STABLE')* ('BY' sortColumn+)?                       # sort
    | 'DESCRIBE' 'TABLE' operand ('LINES' lines+=target | 'KIND' kind+=target)*       # describeTable
    | 'SUM'                                                                           # sumRows
    ;

rows : initial='INITIAL' 'LINE' | lines='LINES' 'OF' operand rangeAddition* | expression ;

rowSearch
    : 'INDEX' expression                                                              # indexSearch
    | 'FROM' expression                                                               # workAreaSearch
    | 'WITH' table='TABLE'? 'KEY' (word 'COMPONENTS')? binding+                       # keySearch
    | 'WITH' 'KEY' whole='='? operand                                                 # rowValueSearch
    ;

rowTarget
    : keyword=('INTO' | 'ASSIGNING') target
    | keyword='REFERENCE' 'INTO' target
    | keyword='TRANSPORTING' 'NO' 'FIELDS'
    ;

usingKey      : 'USING' 'KEY' word ;
rangeAddition : usingKey | keyword=('FROM' | 'TO' | 'STEP') expression | 'WHERE' condition ;
columnPart    : column (OFFSET offset=NUMBER)? (TIGHT_OPEN length=NUMBER ')')? ;
sortColumn    : columnPart sortOption* ;
sortOption    : 'ASCENDING' | 'DESCENDING' | 'AS' 'TEXT' ;

grouping
    : 'GROUP' 'BY' ('(' groupComponent+ ')' | expression) order=('ASCENDING' | 'DESCENDING')? ('AS' 'TEXT')?
        ('WITHOUT' 'MEMBERS')?
    ;
groupComponent : word '=' 'GROUP' count=('SIZE' | 'INDEX') | binding ;
