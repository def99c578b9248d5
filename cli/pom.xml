<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.flinkrosetta</groupId>
    <artifactId>flink-rosetta</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>rosetta-cli</artifactId>
  <description>The command line and the cross-language tests</description>

  <dependencies>
    <dependency>
      <groupId>org.flinkrosetta</groupId>
      <artifactId>rosetta-java-examples</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.flinkrosetta</groupId>
      <artifactId>rosetta-scala-examples</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.flinkrosetta</groupId>
      <artifactId>rosetta-migrator</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.flinkrosetta</groupId>
      <artifactId>rosetta-savepoints</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
    </dependency>
  </dependencies>
</project>
