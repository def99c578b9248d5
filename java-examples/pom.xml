<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.flinkrosetta</groupId>
    <artifactId>flink-rosetta</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>rosetta-java-examples</artifactId>
  <description>The catalogue in Java</description>

  <dependencies>
    <dependency>
      <groupId>org.flinkrosetta</groupId>
      <artifactId>rosetta-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.flink</groupId>
      <artifactId>flink-cep</artifactId>
      <version>${flink.version}</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <!-- `compare` and the site show the sources that were compiled. -->
      <resource>
        <directory>src/main/java</directory>
      </resource>
    </resources>
  </build>

  <profiles>
    <!-- The jar for `flink run`, which the launcher's build does not need. -->
    <profile>
      <id>job-jar</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-shade-plugin</artifactId>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
