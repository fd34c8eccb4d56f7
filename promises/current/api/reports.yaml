openapi: 3.1.0
info:
  title: Touchline API
  version: '1'
servers:
  - url: /api
paths:
  /reports/get:
    get:
      operationId: getReportsGet
      summary: One report over a range of London days
      tags:
        - reports
      x-access: host
      security:
        - bearer: []
      parameters:
        - name: report
          in: query
          required: true
          schema:
            type: string
            enum:
              - signups
              - subscriptions
              - funnel
              - requests
              - replies
              - fees
              - clubs
              - searches
        - name: from
          in: query
          required: false
          schema:
            description: By default, so as to make 30 days
            type: string
            format: date
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
        - name: to
          in: query
          required: false
          schema:
            description: By default, today
            type: string
            format: date
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
      responses:
        '200':
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: number
                    enum:
                      - 0
                      - 1
                      - 2
                      - 3
                      - 4
                      - 5
                  messages:
                    type: array
                    items:
                      type: string
                  data:
                    type: object
                    properties:
                      from:
                        type: string
                        format: date
                        pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                      to:
                        type: string
                        format: date
                        pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                      today:
                        type: string
                        format: date
                        pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                      headings:
                        type: array
                        items:
                          type: string
                        description: What names a row, such as Week starting
                      measures:
                        type: array
                        items:
                          type: object
                          properties:
                            label:
                              type: string
                            unit:
                              type: string
                              enum:
                                - count
                                - pence
                                - percent
                                - minutes
                            total:
                              type:
                                - number
                                - 'null'
                          required:
                            - label
                            - unit
                            - total
                          additionalProperties: false
                      rows:
                        type: array
                        items:
                          type: object
                          properties:
                            names:
                              type: array
                              items:
                                type: string
                              description: One for each heading
                            shortName:
                              type: string
                              description: For a chart
                            values:
                              type: array
                              items:
                                type:
                                  - number
                                  - 'null'
                              description: One for each measure
                          required:
                            - names
                            - shortName
                            - values
                          additionalProperties: false
                      rowCount:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                        description: More than were sent, for a long ranking
                    required:
                      - from
                      - to
                      - today
                      - headings
                      - measures
                      - rows
                      - rowCount
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /reports/csv:
    get:
      operationId: getReportsCsv
      summary: A report as a spreadsheet
      tags:
        - reports
      x-access: host
      security:
        - bearer: []
      parameters:
        - name: report
          in: query
          required: true
          schema:
            type: string
            enum:
              - signups
              - subscriptions
              - funnel
              - requests
              - replies
              - fees
              - clubs
              - searches
        - name: from
          in: query
          required: false
          schema:
            description: By default, so as to make 30 days
            type: string
            format: date
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
        - name: to
          in: query
          required: false
          schema:
            description: By default, today
            type: string
            format: date
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
      responses:
        '200':
          description: Success
          content:
            application/octet-stream: {}
        default:
          $ref: '#/components/responses/Refusal'
components:
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
  responses:
    Refusal:
      description: The messages say why
      content:
        application/json:
          schema:
            type: object
            properties:
              status:
                type: number
                enum:
                  - 0
                  - 1
                  - 2
                  - 3
                  - 4
                  - 5
              messages:
                type: array
                items:
                  type: string
              data:
                type: 'null'
            required:
              - status
              - messages
              - data
            additionalProperties: false
