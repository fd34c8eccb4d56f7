openapi: 3.1.0
info:
  title: Touchline API
  version: '1'
servers:
  - url: /api
paths:
  /talent/moderate:
    post:
      operationId: postTalentModerate
      summary: Verify or hide a player's profile, or undo either
      tags:
        - talent
      x-access: host
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                id:
                  type: integer
                  exclusiveMinimum: 0
                  maximum: 2147483647
                verified:
                  type: boolean
                hidden:
                  type: boolean
              required:
                - id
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
                    type: 'null'
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /talent/myFigures:
    get:
      operationId: getTalentMyFigures
      summary: The current organisation's posts, fees and followers, and its daily views and enquiries
      tags:
        - talent
      x-access: signed-in
      security:
        - bearer: []
      parameters: []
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
                      country:
                        type: string
                      drops:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      raisedPence:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      followers:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      days:
                        type: array
                        items:
                          type: object
                          properties:
                            day:
                              type: string
                              format: date
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                            views:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            enquiries:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                          required:
                            - day
                            - views
                            - enquiries
                          additionalProperties: false
                    required:
                      - country
                      - drops
                      - raisedPence
                      - followers
                      - days
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /talent/options:
    get:
      operationId: getTalentOptions
      summary: The sports, interests and topics that profiles and filters choose from
      tags:
        - talent
      x-access: public
      security: []
      parameters: []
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
                      sports:
                        type: array
                        items:
                          type: object
                          properties:
                            slug:
                              type: string
                            name:
                              type: string
                          required:
                            - slug
                            - name
                          additionalProperties: false
                      sportFamilies:
                        type: array
                        items:
                          type: object
                          properties:
                            slug:
                              type: string
                            name:
                              type: string
                          required:
                            - slug
                            - name
                          additionalProperties: false
                      interests:
                        type: array
                        items:
                          type: object
                          properties:
                            slug:
                              type: string
                            name:
                              type: string
                          required:
                            - slug
                            - name
                          additionalProperties: false
                      topics:
                        type: array
                        items:
                          type: object
                          properties:
                            slug:
                              type: string
                            name:
                              type: string
                            id:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            isRemote:
                              type: boolean
                          required:
                            - slug
                            - name
                            - id
                            - isRemote
                          additionalProperties: false
                    required:
                      - sports
                      - sportFamilies
                      - interests
                      - topics
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /talent/search:
    get:
      operationId: getTalentSearch
      summary: Find athletes, with their distance and what the job would cost
      tags:
        - talent
      x-access: public
      security: []
      parameters:
        - name: q
          in: query
          required: false
          schema:
            anyOf:
              - type: string
                maxLength: 100
              - type: 'null'
        - name: sport
          in: query
          required: false
          schema:
            anyOf:
              - type: string
                maxLength: 50
              - type: 'null'
        - name: place
          in: query
          required: false
          schema:
            anyOf:
              - type: string
                maxLength: 100
              - type: 'null'
        - name: miles
          in: query
          required: false
          schema:
            type:
              - string
              - number
              - 'null'
        - name: page
          in: query
          required: false
          schema:
            type:
              - string
              - number
              - 'null'
        - name: pageSize
          in: query
          required: false
          schema:
            type:
              - string
              - number
              - 'null'
        - name: career
          in: query
          required: false
          schema:
            anyOf:
              - type: string
                maxLength: 40
              - type: 'null'
        - name: category
          in: query
          required: false
          schema:
            anyOf:
              - type: string
                maxLength: 40
              - type: 'null'
        - name: topic
          in: query
          required: false
          schema:
            anyOf:
              - type: string
                maxLength: 100
              - type: 'null'
        - name: interest
          in: query
          required: false
          schema:
            anyOf:
              - type: string
                maxLength: 50
              - type: 'null'
        - name: hours
          in: query
          required: false
          schema:
            type:
              - string
              - number
              - 'null'
        - name: budget
          in: query
          required: false
          schema:
            type:
              - string
              - number
              - 'null'
        - name: date
          in: query
          required: false
          schema:
            anyOf:
              - type: string
                maxLength: 40
              - type: 'null'
        - name: sort
          in: query
          required: false
          schema:
            anyOf:
              - type: string
                maxLength: 40
              - type: 'null'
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
                      list:
                        type: array
                        items:
                          type: object
                          properties:
                            id:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            handle:
                              type: string
                            name:
                              type: string
                            subTitle:
                              type: string
                            headline:
                              type:
                                - string
                                - 'null'
                            playerNumber:
                              anyOf:
                                - type: integer
                                  minimum: -9007199254740991
                                  maximum: 9007199254740991
                                - type: 'null'
                            teamName:
                              type:
                                - string
                                - 'null'
                            clubLogoUrl:
                              type:
                                - string
                                - 'null'
                            sportsTypeLogo:
                              type:
                                - string
                                - 'null'
                            backgroundImageUrl:
                              type:
                                - string
                                - 'null'
                            town:
                              type:
                                - string
                                - 'null'
                            isVerified:
                              type: boolean
                            isFictional:
                              type: boolean
                            rating:
                              anyOf:
                                - type: object
                                  properties:
                                    average:
                                      type: number
                                    count:
                                      type: integer
                                      minimum: -9007199254740991
                                      maximum: 9007199254740991
                                  required:
                                    - average
                                    - count
                                  additionalProperties: false
                                - type: 'null'
                            takesCards:
                              type: boolean
                            vatPercent:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            claimToFame:
                              type:
                                - string
                                - 'null'
                            miles:
                              type:
                                - number
                                - 'null'
                            estimatePence:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            estimateTopic:
                              type: string
                            isMinimumFee:
                              type: boolean
                            socialFollowing:
                              anyOf:
                                - type: integer
                                  minimum: -9007199254740991
                                  maximum: 9007199254740991
                                - type: 'null'
                            reasons:
                              type: array
                              items:
                                type: string
                            mentions:
                              type: array
                              items:
                                type: string
                          required:
                            - id
                            - handle
                            - name
                            - subTitle
                            - playerNumber
                            - teamName
                            - clubLogoUrl
                            - sportsTypeLogo
                            - backgroundImageUrl
                            - town
                            - isVerified
                            - isFictional
                            - rating
                            - miles
                            - estimatePence
                            - estimateTopic
                            - isMinimumFee
                            - socialFollowing
                            - reasons
                          additionalProperties: false
                      totalCount:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      counts:
                        type: object
                        properties:
                          sport:
                            type: object
                            propertyNames:
                              type: string
                            additionalProperties:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                          career:
                            type: object
                            propertyNames:
                              type: string
                            additionalProperties:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                          category:
                            type: object
                            propertyNames:
                              type: string
                            additionalProperties:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                          topic:
                            type: object
                            propertyNames:
                              type: string
                            additionalProperties:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                          interest:
                            type: object
                            propertyNames:
                              type: string
                            additionalProperties:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                        required:
                          - sport
                          - career
                          - topic
                          - interest
                        additionalProperties: false
                      understood:
                        type: object
                        properties:
                          correctedText:
                            type:
                              - string
                              - 'null'
                          sport:
                            type:
                              - string
                              - 'null'
                          topic:
                            type:
                              - string
                              - 'null'
                          interest:
                            type:
                              - string
                              - 'null'
                          place:
                            type:
                              - string
                              - 'null'
                          placeDetails:
                            type: object
                            properties:
                              isArea:
                                type: boolean
                              note:
                                type:
                                  - string
                                  - 'null'
                              others:
                                type: array
                                items:
                                  type: string
                            required:
                              - isArea
                              - note
                              - others
                            additionalProperties: false
                          hours:
                            type: number
                          sort:
                            type: string
                            enum:
                              - recommended
                              - nearest
                              - price
                              - following
                        required:
                          - correctedText
                          - sport
                          - topic
                          - interest
                          - place
                          - hours
                          - sort
                        additionalProperties: false
                      nearest:
                        anyOf:
                          - type: object
                            properties:
                              changes:
                                type: object
                                propertyNames:
                                  type: string
                                additionalProperties:
                                  type:
                                    - string
                                    - 'null'
                              descriptions:
                                type: array
                                items:
                                  type: string
                              totalCount:
                                type: integer
                                minimum: -9007199254740991
                                maximum: 9007199254740991
                            required:
                              - changes
                              - descriptions
                              - totalCount
                            additionalProperties: false
                          - type: 'null'
                    required:
                      - list
                      - totalCount
                      - counts
                      - understood
                      - nearest
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /talent/searchTeams:
    get:
      operationId: getTalentSearchTeams
      summary: Find clubs
      tags:
        - talent
      x-access: public
      security: []
      parameters:
        - name: q
          in: query
          required: false
          schema:
            anyOf:
              - type: string
                maxLength: 100
              - type: 'null'
        - name: sport
          in: query
          required: false
          schema:
            anyOf:
              - type: string
                maxLength: 50
              - type: 'null'
        - name: place
          in: query
          required: false
          schema:
            anyOf:
              - type: string
                maxLength: 100
              - type: 'null'
        - name: miles
          in: query
          required: false
          schema:
            type:
              - string
              - number
              - 'null'
        - name: page
          in: query
          required: false
          schema:
            type:
              - string
              - number
              - 'null'
        - name: pageSize
          in: query
          required: false
          schema:
            type:
              - string
              - number
              - 'null'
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
                      list:
                        type: array
                        items:
                          type: object
                          properties:
                            id:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            guid:
                              type: string
                            name:
                              type: string
                            logoUrl:
                              type:
                                - string
                                - 'null'
                            sport:
                              anyOf:
                                - type: object
                                  properties:
                                    slug:
                                      type: string
                                    name:
                                      type: string
                                  required:
                                    - slug
                                    - name
                                  additionalProperties: false
                                - type: 'null'
                            town:
                              type:
                                - string
                                - 'null'
                            players:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            isFictional:
                              type: boolean
                            miles:
                              type:
                                - number
                                - 'null'
                          required:
                            - id
                            - guid
                            - name
                            - logoUrl
                            - sport
                            - town
                            - players
                            - isFictional
                            - miles
                          additionalProperties: false
                      totalCount:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      counts:
                        type: object
                        properties:
                          sport:
                            type: object
                            propertyNames:
                              type: string
                            additionalProperties:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                        required:
                          - sport
                        additionalProperties: false
                      nearest:
                        anyOf:
                          - type: object
                            properties:
                              changes:
                                type: object
                                propertyNames:
                                  type: string
                                additionalProperties:
                                  type:
                                    - string
                                    - 'null'
                              descriptions:
                                type: array
                                items:
                                  type: string
                              totalCount:
                                type: integer
                                minimum: -9007199254740991
                                maximum: 9007199254740991
                            required:
                              - changes
                              - descriptions
                              - totalCount
                            additionalProperties: false
                          - type: 'null'
                      understood:
                        type: object
                        properties:
                          sport:
                            type:
                              - string
                              - 'null'
                          place:
                            type:
                              - string
                              - 'null'
                          placeDetails:
                            type: object
                            properties:
                              isArea:
                                type: boolean
                              note:
                                type:
                                  - string
                                  - 'null'
                              others:
                                type: array
                                items:
                                  type: string
                            required:
                              - isArea
                              - note
                              - others
                            additionalProperties: false
                        required:
                          - sport
                          - place
                        additionalProperties: false
                    required:
                      - list
                      - totalCount
                      - counts
                      - nearest
                      - understood
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /talent/directory:
    get:
      operationId: getTalentDirectory
      summary: The page of a sport's athletes, or of those near a town
      tags:
        - talent
      x-access: public
      security: []
      parameters:
        - name: sport
          in: query
          required: true
          schema:
            type: string
            maxLength: 100
        - name: town
          in: query
          required: false
          schema:
            type: string
            maxLength: 100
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
                      path:
                        type: string
                      heading:
                        type: string
                      description:
                        type: string
                      filters:
                        type: object
                        propertyNames:
                          type: string
                        additionalProperties:
                          type: string
                      totalCount:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      prices:
                        anyOf:
                          - type: object
                            properties:
                              lowestPence:
                                type: integer
                                minimum: -9007199254740991
                                maximum: 9007199254740991
                              highestPence:
                                type: integer
                                minimum: -9007199254740991
                                maximum: 9007199254740991
                            required:
                              - lowestPence
                              - highestPence
                            additionalProperties: false
                          - type: 'null'
                      list:
                        type: array
                        items:
                          type: object
                          properties:
                            id:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            handle:
                              type: string
                            name:
                              type: string
                            subTitle:
                              type: string
                            headline:
                              type:
                                - string
                                - 'null'
                            playerNumber:
                              anyOf:
                                - type: integer
                                  minimum: -9007199254740991
                                  maximum: 9007199254740991
                                - type: 'null'
                            teamName:
                              type:
                                - string
                                - 'null'
                            clubLogoUrl:
                              type:
                                - string
                                - 'null'
                            sportsTypeLogo:
                              type:
                                - string
                                - 'null'
                            backgroundImageUrl:
                              type:
                                - string
                                - 'null'
                            town:
                              type:
                                - string
                                - 'null'
                            isVerified:
                              type: boolean
                            isFictional:
                              type: boolean
                            rating:
                              anyOf:
                                - type: object
                                  properties:
                                    average:
                                      type: number
                                    count:
                                      type: integer
                                      minimum: -9007199254740991
                                      maximum: 9007199254740991
                                  required:
                                    - average
                                    - count
                                  additionalProperties: false
                                - type: 'null'
                            takesCards:
                              type: boolean
                            vatPercent:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            claimToFame:
                              type:
                                - string
                                - 'null'
                            miles:
                              type:
                                - number
                                - 'null'
                            estimatePence:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            estimateTopic:
                              type: string
                            isMinimumFee:
                              type: boolean
                            socialFollowing:
                              anyOf:
                                - type: integer
                                  minimum: -9007199254740991
                                  maximum: 9007199254740991
                                - type: 'null'
                            reasons:
                              type: array
                              items:
                                type: string
                            mentions:
                              type: array
                              items:
                                type: string
                          required:
                            - id
                            - handle
                            - name
                            - subTitle
                            - playerNumber
                            - teamName
                            - clubLogoUrl
                            - sportsTypeLogo
                            - backgroundImageUrl
                            - town
                            - isVerified
                            - isFictional
                            - rating
                            - miles
                            - estimatePence
                            - estimateTopic
                            - isMinimumFee
                            - socialFollowing
                            - reasons
                          additionalProperties: false
                      related:
                        type: array
                        items:
                          type: object
                          properties:
                            heading:
                              type: string
                            links:
                              type: array
                              items:
                                type: object
                                properties:
                                  label:
                                    type: string
                                  path:
                                    type: string
                                required:
                                  - label
                                  - path
                                additionalProperties: false
                          required:
                            - heading
                            - links
                          additionalProperties: false
                    required:
                      - path
                      - heading
                      - description
                      - filters
                      - totalCount
                      - prices
                      - list
                      - related
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /talent/athlete:
    get:
      operationId: getTalentAthlete
      summary: A player's public page. The player and the host see it while it is not public too
      tags:
        - talent
      x-access: public
      security: []
      parameters:
        - name: handle
          in: query
          required: true
          schema:
            type: string
            maxLength: 100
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
                      id:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      handle:
                        type: string
                      name:
                        type: string
                      subTitle:
                        type: string
                      headline:
                        type:
                          - string
                          - 'null'
                      playerNumber:
                        anyOf:
                          - type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          - type: 'null'
                      teamName:
                        type:
                          - string
                          - 'null'
                      clubLogoUrl:
                        type:
                          - string
                          - 'null'
                      sportsTypeLogo:
                        type:
                          - string
                          - 'null'
                      backgroundImageUrl:
                        type:
                          - string
                          - 'null'
                      town:
                        type:
                          - string
                          - 'null'
                      isVerified:
                        type: boolean
                      isFictional:
                        type: boolean
                      rating:
                        anyOf:
                          - type: object
                            properties:
                              average:
                                type: number
                              count:
                                type: integer
                                minimum: -9007199254740991
                                maximum: 9007199254740991
                            required:
                              - average
                              - count
                            additionalProperties: false
                          - type: 'null'
                      takesCards:
                        type: boolean
                      vatPercent:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      sport:
                        anyOf:
                          - type: object
                            properties:
                              slug:
                                type: string
                              name:
                                type: string
                            required:
                              - slug
                              - name
                            additionalProperties: false
                          - type: 'null'
                      career:
                        type: string
                        enum:
                          - current
                          - former
                      category:
                        anyOf:
                          - type: string
                            enum:
                              - mens
                              - womens
                          - type: 'null'
                      position:
                        type:
                          - string
                          - 'null'
                      careerRows:
                        type: array
                        items:
                          type: object
                          properties:
                            club:
                              type: string
                            from:
                              anyOf:
                                - type: integer
                                  minimum: -9007199254740991
                                  maximum: 9007199254740991
                                - type: 'null'
                            to:
                              anyOf:
                                - type: integer
                                  minimum: -9007199254740991
                                  maximum: 9007199254740991
                                - type: 'null'
                          required:
                            - club
                            - from
                            - to
                          additionalProperties: false
                      honours:
                        type: array
                        items:
                          type: string
                      photos:
                        type: array
                        items:
                          type: object
                          properties:
                            fileId:
                              type: string
                              format: uuid
                              pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                            url:
                              type: string
                            description:
                              type: string
                          required:
                            - fileId
                            - url
                            - description
                          additionalProperties: false
                      team:
                        type:
                          - string
                          - 'null'
                      story:
                        type:
                          - string
                          - 'null'
                      interests:
                        type: array
                        items:
                          type: object
                          properties:
                            slug:
                              type: string
                            name:
                              type: string
                          required:
                            - slug
                            - name
                          additionalProperties: false
                      socialLinks:
                        type: object
                        propertyNames:
                          type: string
                        additionalProperties:
                          type: string
                      socialFollowing:
                        anyOf:
                          - type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          - type: 'null'
                      travelMiles:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      rates:
                        type: array
                        items:
                          type: object
                          properties:
                            topicId:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            topic:
                              type: string
                            isRemote:
                              type: boolean
                            hourlyPence:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            minimumPence:
                              anyOf:
                                - type: integer
                                  minimum: -9007199254740991
                                  maximum: 9007199254740991
                                - type: 'null'
                          required:
                            - topicId
                            - topic
                            - isRemote
                            - hourlyPence
                            - minimumPence
                          additionalProperties: false
                      club:
                        anyOf:
                          - type: object
                            properties:
                              guid:
                                type: string
                              name:
                                type: string
                            required:
                              - guid
                              - name
                            additionalProperties: false
                          - type: 'null'
                      followers:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      isFollowed:
                        type: boolean
                      isOwn:
                        type: boolean
                      isPublic:
                        type: boolean
                      isHidden:
                        type: boolean
                    required:
                      - id
                      - handle
                      - name
                      - subTitle
                      - playerNumber
                      - teamName
                      - clubLogoUrl
                      - sportsTypeLogo
                      - backgroundImageUrl
                      - town
                      - isVerified
                      - isFictional
                      - rating
                      - sport
                      - career
                      - team
                      - story
                      - interests
                      - socialLinks
                      - socialFollowing
                      - travelMiles
                      - rates
                      - club
                      - followers
                      - isFollowed
                      - isOwn
                      - isPublic
                      - isHidden
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /talent/club:
    get:
      operationId: getTalentClub
      summary: A club's public page
      tags:
        - talent
      x-access: public
      security: []
      parameters:
        - name: guid
          in: query
          required: true
          schema:
            type: string
            maxLength: 100
        - name: page
          in: query
          required: false
          schema:
            type: integer
            minimum: 1
            maximum: 9007199254740991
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
                      id:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      guid:
                        type: string
                      name:
                        type: string
                      logoUrl:
                        type:
                          - string
                          - 'null'
                      sport:
                        anyOf:
                          - type: object
                            properties:
                              slug:
                                type: string
                              name:
                                type: string
                            required:
                              - slug
                              - name
                            additionalProperties: false
                          - type: 'null'
                      town:
                        type:
                          - string
                          - 'null'
                      players:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      isFictional:
                        type: boolean
                      followers:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      isFollowed:
                        type: boolean
                      isOwn:
                        type: boolean
                      story:
                        type:
                          - string
                          - 'null'
                      website:
                        type:
                          - string
                          - 'null'
                      isVerified:
                        type: boolean
                      squad:
                        type: array
                        items:
                          type: object
                          properties:
                            id:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            handle:
                              type: string
                            name:
                              type: string
                            subTitle:
                              type: string
                            headline:
                              type:
                                - string
                                - 'null'
                            playerNumber:
                              anyOf:
                                - type: integer
                                  minimum: -9007199254740991
                                  maximum: 9007199254740991
                                - type: 'null'
                            teamName:
                              type:
                                - string
                                - 'null'
                            clubLogoUrl:
                              type:
                                - string
                                - 'null'
                            sportsTypeLogo:
                              type:
                                - string
                                - 'null'
                            backgroundImageUrl:
                              type:
                                - string
                                - 'null'
                            town:
                              type:
                                - string
                                - 'null'
                            isVerified:
                              type: boolean
                            isFictional:
                              type: boolean
                            rating:
                              anyOf:
                                - type: object
                                  properties:
                                    average:
                                      type: number
                                    count:
                                      type: integer
                                      minimum: -9007199254740991
                                      maximum: 9007199254740991
                                  required:
                                    - average
                                    - count
                                  additionalProperties: false
                                - type: 'null'
                            takesCards:
                              type: boolean
                            vatPercent:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                          required:
                            - id
                            - handle
                            - name
                            - subTitle
                            - playerNumber
                            - teamName
                            - clubLogoUrl
                            - sportsTypeLogo
                            - backgroundImageUrl
                            - town
                            - isVerified
                            - isFictional
                            - rating
                          additionalProperties: false
                    required:
                      - id
                      - guid
                      - name
                      - logoUrl
                      - sport
                      - town
                      - players
                      - isFictional
                      - followers
                      - isFollowed
                      - isOwn
                      - story
                      - website
                      - squad
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /talent/setFollowing:
    post:
      operationId: postTalentSetFollowing
      summary: Follow a player or a club, or stop
      tags:
        - talent
      x-access: signed-in
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                id:
                  type: integer
                  exclusiveMinimum: 0
                  maximum: 2147483647
                following:
                  type: boolean
              required:
                - id
                - following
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
                    type: 'null'
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /talent/recordView:
    post:
      operationId: postTalentRecordView
      summary: Count a visit to a public page
      tags:
        - talent
      x-access: public
      security: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                id:
                  type: integer
                  exclusiveMinimum: 0
                  maximum: 2147483647
              required:
                - id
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
                    type: 'null'
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /talent/myProfile:
    get:
      operationId: getTalentMyProfile
      summary: The caller's own player profile
      tags:
        - talent
      x-access: signed-in
      security:
        - bearer: []
      parameters: []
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
                      id:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      handle:
                        type: string
                      name:
                        type: string
                      subTitle:
                        type: string
                      headline:
                        type:
                          - string
                          - 'null'
                      playerNumber:
                        anyOf:
                          - type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          - type: 'null'
                      teamName:
                        type:
                          - string
                          - 'null'
                      clubLogoUrl:
                        type:
                          - string
                          - 'null'
                      sportsTypeLogo:
                        type:
                          - string
                          - 'null'
                      backgroundImageUrl:
                        type:
                          - string
                          - 'null'
                      town:
                        type:
                          - string
                          - 'null'
                      isVerified:
                        type: boolean
                      isFictional:
                        type: boolean
                      rating:
                        anyOf:
                          - type: object
                            properties:
                              average:
                                type: number
                              count:
                                type: integer
                                minimum: -9007199254740991
                                maximum: 9007199254740991
                            required:
                              - average
                              - count
                            additionalProperties: false
                          - type: 'null'
                      takesCards:
                        type: boolean
                      vatPercent:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      sport:
                        anyOf:
                          - type: object
                            properties:
                              slug:
                                type: string
                              name:
                                type: string
                            required:
                              - slug
                              - name
                            additionalProperties: false
                          - type: 'null'
                      career:
                        type: string
                        enum:
                          - current
                          - former
                      category:
                        anyOf:
                          - type: string
                            enum:
                              - mens
                              - womens
                          - type: 'null'
                      position:
                        type:
                          - string
                          - 'null'
                      careerRows:
                        type: array
                        items:
                          type: object
                          properties:
                            club:
                              type: string
                            from:
                              anyOf:
                                - type: integer
                                  minimum: -9007199254740991
                                  maximum: 9007199254740991
                                - type: 'null'
                            to:
                              anyOf:
                                - type: integer
                                  minimum: -9007199254740991
                                  maximum: 9007199254740991
                                - type: 'null'
                          required:
                            - club
                            - from
                            - to
                          additionalProperties: false
                      honours:
                        type: array
                        items:
                          type: string
                      photos:
                        type: array
                        items:
                          type: object
                          properties:
                            fileId:
                              type: string
                              format: uuid
                              pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                            url:
                              type: string
                            description:
                              type: string
                          required:
                            - fileId
                            - url
                            - description
                          additionalProperties: false
                      team:
                        type:
                          - string
                          - 'null'
                      story:
                        type:
                          - string
                          - 'null'
                      interests:
                        type: array
                        items:
                          type: object
                          properties:
                            slug:
                              type: string
                            name:
                              type: string
                          required:
                            - slug
                            - name
                          additionalProperties: false
                      socialLinks:
                        type: object
                        propertyNames:
                          type: string
                        additionalProperties:
                          type: string
                      socialFollowing:
                        anyOf:
                          - type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          - type: 'null'
                      travelMiles:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      rates:
                        type: array
                        items:
                          type: object
                          properties:
                            topicId:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            topic:
                              type: string
                            isRemote:
                              type: boolean
                            hourlyPence:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            minimumPence:
                              anyOf:
                                - type: integer
                                  minimum: -9007199254740991
                                  maximum: 9007199254740991
                                - type: 'null'
                          required:
                            - topicId
                            - topic
                            - isRemote
                            - hourlyPence
                            - minimumPence
                          additionalProperties: false
                      club:
                        anyOf:
                          - type: object
                            properties:
                              guid:
                                type: string
                              name:
                                type: string
                            required:
                              - guid
                              - name
                            additionalProperties: false
                          - type: 'null'
                      checklist:
                        type: object
                        properties:
                          isPublic:
                            type: boolean
                          isPaused:
                            type: boolean
                          isHidden:
                            type: boolean
                          steps:
                            type: array
                            items:
                              type: object
                              properties:
                                key:
                                  type: string
                                label:
                                  type: string
                                done:
                                  type: boolean
                                href:
                                  type: string
                              required:
                                - key
                                - label
                                - done
                                - href
                              additionalProperties: false
                        required:
                          - isPublic
                          - isPaused
                          - isHidden
                          - steps
                        additionalProperties: false
                      chosenTopicIds:
                        type: array
                        items:
                          type: integer
                          minimum: -9007199254740991
                          maximum: 9007199254740991
                    required:
                      - id
                      - handle
                      - name
                      - subTitle
                      - playerNumber
                      - teamName
                      - clubLogoUrl
                      - sportsTypeLogo
                      - backgroundImageUrl
                      - town
                      - isVerified
                      - isFictional
                      - rating
                      - sport
                      - career
                      - team
                      - story
                      - interests
                      - socialLinks
                      - socialFollowing
                      - travelMiles
                      - rates
                      - club
                      - checklist
                      - chosenTopicIds
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /talent/saveProfile:
    post:
      operationId: postTalentSaveProfile
      summary: Replace the caller's own player profile and rates
      tags:
        - talent
      x-access: signed-in
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                headline:
                  anyOf:
                    - type: string
                      maxLength: 90
                    - type: 'null'
                category:
                  anyOf:
                    - type: string
                      enum:
                        - mens
                        - womens
                    - type: 'null'
                position:
                  anyOf:
                    - type: string
                      maxLength: 40
                    - type: 'null'
                careerRows:
                  maxItems: 12
                  type: array
                  items:
                    type: object
                    properties:
                      club:
                        type: string
                        maxLength: 80
                      from:
                        type:
                          - string
                          - number
                          - 'null'
                      to:
                        type:
                          - string
                          - number
                          - 'null'
                    required:
                      - club
                honours:
                  maxItems: 10
                  type: array
                  items:
                    type: string
                    maxLength: 1024
                photos:
                  maxItems: 6
                  type: array
                  items:
                    type: object
                    properties:
                      fileId:
                        type: string
                        format: uuid
                        pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                      description:
                        default: ''
                        type: string
                        maxLength: 150
                    required:
                      - fileId
                sport:
                  anyOf:
                    - type: string
                      maxLength: 50
                    - type: 'null'
                career:
                  default: current
                  type: string
                  enum:
                    - current
                    - former
                team:
                  anyOf:
                    - type: string
                      maxLength: 80
                    - type: 'null'
                squadNumber:
                  type:
                    - string
                    - number
                    - 'null'
                story:
                  anyOf:
                    - type: string
                      maxLength: 2000
                    - type: 'null'
                interests:
                  default: []
                  maxItems: 8
                  type: array
                  items:
                    type: string
                    maxLength: 50
                socialLinks:
                  default: {}
                  type: object
                  properties:
                    instagram:
                      anyOf:
                        - type: string
                          maxLength: 300
                        - type: 'null'
                    x:
                      anyOf:
                        - type: string
                          maxLength: 300
                        - type: 'null'
                    tiktok:
                      anyOf:
                        - type: string
                          maxLength: 300
                        - type: 'null'
                    youtube:
                      anyOf:
                        - type: string
                          maxLength: 300
                        - type: 'null'
                    linkedin:
                      anyOf:
                        - type: string
                          maxLength: 300
                        - type: 'null'
                socialFollowing:
                  type:
                    - string
                    - number
                    - 'null'
                town:
                  anyOf:
                    - type: string
                      maxLength: 100
                    - type: 'null'
                travelMiles:
                  type:
                    - string
                    - number
                    - 'null'
                rates:
                  maxItems: 200
                  type: array
                  items:
                    type: object
                    properties:
                      topicId:
                        type: integer
                        exclusiveMinimum: 0
                        maximum: 2147483647
                      hourly:
                        type:
                          - string
                          - number
                          - 'null'
                      minimum:
                        type:
                          - string
                          - number
                          - 'null'
                    required:
                      - topicId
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
                      id:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      handle:
                        type: string
                      name:
                        type: string
                      subTitle:
                        type: string
                      headline:
                        type:
                          - string
                          - 'null'
                      playerNumber:
                        anyOf:
                          - type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          - type: 'null'
                      teamName:
                        type:
                          - string
                          - 'null'
                      clubLogoUrl:
                        type:
                          - string
                          - 'null'
                      sportsTypeLogo:
                        type:
                          - string
                          - 'null'
                      backgroundImageUrl:
                        type:
                          - string
                          - 'null'
                      town:
                        type:
                          - string
                          - 'null'
                      isVerified:
                        type: boolean
                      isFictional:
                        type: boolean
                      rating:
                        anyOf:
                          - type: object
                            properties:
                              average:
                                type: number
                              count:
                                type: integer
                                minimum: -9007199254740991
                                maximum: 9007199254740991
                            required:
                              - average
                              - count
                            additionalProperties: false
                          - type: 'null'
                      takesCards:
                        type: boolean
                      vatPercent:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      sport:
                        anyOf:
                          - type: object
                            properties:
                              slug:
                                type: string
                              name:
                                type: string
                            required:
                              - slug
                              - name
                            additionalProperties: false
                          - type: 'null'
                      career:
                        type: string
                        enum:
                          - current
                          - former
                      category:
                        anyOf:
                          - type: string
                            enum:
                              - mens
                              - womens
                          - type: 'null'
                      position:
                        type:
                          - string
                          - 'null'
                      careerRows:
                        type: array
                        items:
                          type: object
                          properties:
                            club:
                              type: string
                            from:
                              anyOf:
                                - type: integer
                                  minimum: -9007199254740991
                                  maximum: 9007199254740991
                                - type: 'null'
                            to:
                              anyOf:
                                - type: integer
                                  minimum: -9007199254740991
                                  maximum: 9007199254740991
                                - type: 'null'
                          required:
                            - club
                            - from
                            - to
                          additionalProperties: false
                      honours:
                        type: array
                        items:
                          type: string
                      photos:
                        type: array
                        items:
                          type: object
                          properties:
                            fileId:
                              type: string
                              format: uuid
                              pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                            url:
                              type: string
                            description:
                              type: string
                          required:
                            - fileId
                            - url
                            - description
                          additionalProperties: false
                      team:
                        type:
                          - string
                          - 'null'
                      story:
                        type:
                          - string
                          - 'null'
                      interests:
                        type: array
                        items:
                          type: object
                          properties:
                            slug:
                              type: string
                            name:
                              type: string
                          required:
                            - slug
                            - name
                          additionalProperties: false
                      socialLinks:
                        type: object
                        propertyNames:
                          type: string
                        additionalProperties:
                          type: string
                      socialFollowing:
                        anyOf:
                          - type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          - type: 'null'
                      travelMiles:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      rates:
                        type: array
                        items:
                          type: object
                          properties:
                            topicId:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            topic:
                              type: string
                            isRemote:
                              type: boolean
                            hourlyPence:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            minimumPence:
                              anyOf:
                                - type: integer
                                  minimum: -9007199254740991
                                  maximum: 9007199254740991
                                - type: 'null'
                          required:
                            - topicId
                            - topic
                            - isRemote
                            - hourlyPence
                            - minimumPence
                          additionalProperties: false
                      club:
                        anyOf:
                          - type: object
                            properties:
                              guid:
                                type: string
                              name:
                                type: string
                            required:
                              - guid
                              - name
                            additionalProperties: false
                          - type: 'null'
                      checklist:
                        type: object
                        properties:
                          isPublic:
                            type: boolean
                          isPaused:
                            type: boolean
                          isHidden:
                            type: boolean
                          steps:
                            type: array
                            items:
                              type: object
                              properties:
                                key:
                                  type: string
                                label:
                                  type: string
                                done:
                                  type: boolean
                                href:
                                  type: string
                              required:
                                - key
                                - label
                                - done
                                - href
                              additionalProperties: false
                        required:
                          - isPublic
                          - isPaused
                          - isHidden
                          - steps
                        additionalProperties: false
                      chosenTopicIds:
                        type: array
                        items:
                          type: integer
                          minimum: -9007199254740991
                          maximum: 9007199254740991
                    required:
                      - id
                      - handle
                      - name
                      - subTitle
                      - playerNumber
                      - teamName
                      - clubLogoUrl
                      - sportsTypeLogo
                      - backgroundImageUrl
                      - town
                      - isVerified
                      - isFictional
                      - rating
                      - sport
                      - career
                      - team
                      - story
                      - interests
                      - socialLinks
                      - socialFollowing
                      - travelMiles
                      - rates
                      - club
                      - checklist
                      - chosenTopicIds
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /talent/saveProfileSteps:
    post:
      operationId: postTalentSaveProfileSteps
      summary: Replace some steps of the caller's own player profile, and keep the others
      tags:
        - talent
      x-access: signed-in
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                basics:
                  type: object
                  properties:
                    headline:
                      anyOf:
                        - type: string
                          maxLength: 90
                        - type: 'null'
                    sport:
                      anyOf:
                        - type: string
                          maxLength: 50
                        - type: 'null'
                    career:
                      default: current
                      type: string
                      enum:
                        - current
                        - former
                    category:
                      anyOf:
                        - type: string
                          enum:
                            - mens
                            - womens
                        - type: 'null'
                    town:
                      anyOf:
                        - type: string
                          maxLength: 100
                        - type: 'null'
                    travelMiles:
                      type:
                        - string
                        - number
                        - 'null'
                rates:
                  type: object
                  properties:
                    rates:
                      maxItems: 200
                      type: array
                      items:
                        type: object
                        properties:
                          topicId:
                            type: integer
                            exclusiveMinimum: 0
                            maximum: 2147483647
                          hourly:
                            type:
                              - string
                              - number
                              - 'null'
                          minimum:
                            type:
                              - string
                              - number
                              - 'null'
                        required:
                          - topicId
                career:
                  type: object
                  properties:
                    position:
                      anyOf:
                        - type: string
                          maxLength: 40
                        - type: 'null'
                    team:
                      anyOf:
                        - type: string
                          maxLength: 80
                        - type: 'null'
                    squadNumber:
                      type:
                        - string
                        - number
                        - 'null'
                    careerRows:
                      maxItems: 12
                      type: array
                      items:
                        type: object
                        properties:
                          club:
                            type: string
                            maxLength: 80
                          from:
                            type:
                              - string
                              - number
                              - 'null'
                          to:
                            type:
                              - string
                              - number
                              - 'null'
                        required:
                          - club
                    honours:
                      maxItems: 10
                      type: array
                      items:
                        type: string
                        maxLength: 1024
                photos:
                  type: object
                  properties:
                    photos:
                      maxItems: 6
                      type: array
                      items:
                        type: object
                        properties:
                          fileId:
                            type: string
                            format: uuid
                            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                          description:
                            default: ''
                            type: string
                            maxLength: 150
                        required:
                          - fileId
                story:
                  type: object
                  properties:
                    story:
                      anyOf:
                        - type: string
                          maxLength: 2000
                        - type: 'null'
                    interests:
                      default: []
                      maxItems: 8
                      type: array
                      items:
                        type: string
                        maxLength: 50
                social:
                  type: object
                  properties:
                    socialLinks:
                      default: {}
                      type: object
                      properties:
                        instagram:
                          anyOf:
                            - type: string
                              maxLength: 300
                            - type: 'null'
                        x:
                          anyOf:
                            - type: string
                              maxLength: 300
                            - type: 'null'
                        tiktok:
                          anyOf:
                            - type: string
                              maxLength: 300
                            - type: 'null'
                        youtube:
                          anyOf:
                            - type: string
                              maxLength: 300
                            - type: 'null'
                        linkedin:
                          anyOf:
                            - type: string
                              maxLength: 300
                            - type: 'null'
                    socialFollowing:
                      type:
                        - string
                        - number
                        - 'null'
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
                      id:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      handle:
                        type: string
                      name:
                        type: string
                      subTitle:
                        type: string
                      headline:
                        type:
                          - string
                          - 'null'
                      playerNumber:
                        anyOf:
                          - type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          - type: 'null'
                      teamName:
                        type:
                          - string
                          - 'null'
                      clubLogoUrl:
                        type:
                          - string
                          - 'null'
                      sportsTypeLogo:
                        type:
                          - string
                          - 'null'
                      backgroundImageUrl:
                        type:
                          - string
                          - 'null'
                      town:
                        type:
                          - string
                          - 'null'
                      isVerified:
                        type: boolean
                      isFictional:
                        type: boolean
                      rating:
                        anyOf:
                          - type: object
                            properties:
                              average:
                                type: number
                              count:
                                type: integer
                                minimum: -9007199254740991
                                maximum: 9007199254740991
                            required:
                              - average
                              - count
                            additionalProperties: false
                          - type: 'null'
                      takesCards:
                        type: boolean
                      vatPercent:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      sport:
                        anyOf:
                          - type: object
                            properties:
                              slug:
                                type: string
                              name:
                                type: string
                            required:
                              - slug
                              - name
                            additionalProperties: false
                          - type: 'null'
                      career:
                        type: string
                        enum:
                          - current
                          - former
                      category:
                        anyOf:
                          - type: string
                            enum:
                              - mens
                              - womens
                          - type: 'null'
                      position:
                        type:
                          - string
                          - 'null'
                      careerRows:
                        type: array
                        items:
                          type: object
                          properties:
                            club:
                              type: string
                            from:
                              anyOf:
                                - type: integer
                                  minimum: -9007199254740991
                                  maximum: 9007199254740991
                                - type: 'null'
                            to:
                              anyOf:
                                - type: integer
                                  minimum: -9007199254740991
                                  maximum: 9007199254740991
                                - type: 'null'
                          required:
                            - club
                            - from
                            - to
                          additionalProperties: false
                      honours:
                        type: array
                        items:
                          type: string
                      photos:
                        type: array
                        items:
                          type: object
                          properties:
                            fileId:
                              type: string
                              format: uuid
                              pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                            url:
                              type: string
                            description:
                              type: string
                          required:
                            - fileId
                            - url
                            - description
                          additionalProperties: false
                      team:
                        type:
                          - string
                          - 'null'
                      story:
                        type:
                          - string
                          - 'null'
                      interests:
                        type: array
                        items:
                          type: object
                          properties:
                            slug:
                              type: string
                            name:
                              type: string
                          required:
                            - slug
                            - name
                          additionalProperties: false
                      socialLinks:
                        type: object
                        propertyNames:
                          type: string
                        additionalProperties:
                          type: string
                      socialFollowing:
                        anyOf:
                          - type: integer
                            minimum: -9007199254740991
                            maximum: 9007199254740991
                          - type: 'null'
                      travelMiles:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      rates:
                        type: array
                        items:
                          type: object
                          properties:
                            topicId:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            topic:
                              type: string
                            isRemote:
                              type: boolean
                            hourlyPence:
                              type: integer
                              minimum: -9007199254740991
                              maximum: 9007199254740991
                            minimumPence:
                              anyOf:
                                - type: integer
                                  minimum: -9007199254740991
                                  maximum: 9007199254740991
                                - type: 'null'
                          required:
                            - topicId
                            - topic
                            - isRemote
                            - hourlyPence
                            - minimumPence
                          additionalProperties: false
                      club:
                        anyOf:
                          - type: object
                            properties:
                              guid:
                                type: string
                              name:
                                type: string
                            required:
                              - guid
                              - name
                            additionalProperties: false
                          - type: 'null'
                      checklist:
                        type: object
                        properties:
                          isPublic:
                            type: boolean
                          isPaused:
                            type: boolean
                          isHidden:
                            type: boolean
                          steps:
                            type: array
                            items:
                              type: object
                              properties:
                                key:
                                  type: string
                                label:
                                  type: string
                                done:
                                  type: boolean
                                href:
                                  type: string
                              required:
                                - key
                                - label
                                - done
                                - href
                              additionalProperties: false
                        required:
                          - isPublic
                          - isPaused
                          - isHidden
                          - steps
                        additionalProperties: false
                      chosenTopicIds:
                        type: array
                        items:
                          type: integer
                          minimum: -9007199254740991
                          maximum: 9007199254740991
                    required:
                      - id
                      - handle
                      - name
                      - subTitle
                      - playerNumber
                      - teamName
                      - clubLogoUrl
                      - sportsTypeLogo
                      - backgroundImageUrl
                      - town
                      - isVerified
                      - isFictional
                      - rating
                      - sport
                      - career
                      - team
                      - story
                      - interests
                      - socialLinks
                      - socialFollowing
                      - travelMiles
                      - rates
                      - club
                      - checklist
                      - chosenTopicIds
                    additionalProperties: false
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /talent/setPaused:
    post:
      operationId: postTalentSetPaused
      summary: Take the caller's own profile out of public view, or put it back
      tags:
        - talent
      x-access: signed-in
      security:
        - bearer: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                paused:
                  type: boolean
              required:
                - paused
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
                    type: 'null'
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
        default:
          $ref: '#/components/responses/Refusal'
  /talent/checklist:
    get:
      operationId: getTalentChecklist
      summary: What remains before the caller's profile is public; null unless they are a player
      tags:
        - talent
      x-access: signed-in
      security:
        - bearer: []
      parameters: []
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
                    anyOf:
                      - type: object
                        properties:
                          isPublic:
                            type: boolean
                          isPaused:
                            type: boolean
                          isHidden:
                            type: boolean
                          steps:
                            type: array
                            items:
                              type: object
                              properties:
                                key:
                                  type: string
                                label:
                                  type: string
                                done:
                                  type: boolean
                                href:
                                  type: string
                              required:
                                - key
                                - label
                                - done
                                - href
                              additionalProperties: false
                        required:
                          - isPublic
                          - isPaused
                          - isHidden
                          - steps
                        additionalProperties: false
                      - type: 'null'
                required:
                  - status
                  - messages
                  - data
                additionalProperties: false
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
