<configuration>
  <!-- Not in application.properties, because the database starts before Spring does. -->
  <appender name="console" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <charset>UTF-8</charset>
      <pattern>%d{yyyy-MM-dd HH:mm:ss} %-5level %logger{0}: %msg%n</pattern>
    </encoder>
  </appender>
  <logger name="dev.loadstone" level="INFO"/>
  <!-- Loadstone reports these failures itself. -->
  <logger name="org.springframework.boot.SpringApplication" level="OFF"/>
  <logger name="org.flywaydb" level="OFF"/>
  <logger name="com.github.kagkarlsson.scheduler.task.schedule.CronSchedule" level="OFF"/>
  <logger name="org.postgresql" level="ERROR"/>
  <!-- These warn of a caller's mistakes, or of what is intended. -->
  <logger name="org.springframework.web" level="ERROR"/>
  <logger name="org.springdoc.core.events" level="ERROR"/>
  <!-- It warns whenever a busy machine takes a tenth of a second to seed its random numbers. -->
  <logger name="org.apache.catalina.util.SessionIdGeneratorBase" level="ERROR"/>
  <root level="WARN">
    <appender-ref ref="console"/>
  </root>
</configuration>
