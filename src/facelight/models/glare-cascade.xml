<?xml version="1.0"?>
<opencv_storage><cascade type_id="opencv-cascade-classifier">
<stageType>BOOST</stageType><featureType>HAAR</featureType>
<height>24</height><width>24</width>
<featureParams><maxCatCount>0</maxCatCount></featureParams><stages>
<_><stageThreshold>-1.13465</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 80 6.859704e-01</internalNodes><leafValues>-0.75217 0.79474</leafValues></_>
<_><internalNodes>0 -1 178 8.371353e-02</internalNodes><leafValues>-0.59453 0.31606</leafValues></_>
<_><internalNodes>0 -1 345 3.392063e-02</internalNodes><leafValues>-0.43569 0.23013</leafValues></_>
<_><internalNodes>0 -1 189 8.479766e-03</internalNodes><leafValues>-0.26275 0.20259</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.04179</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 302 9.067720e-01</internalNodes><leafValues>-0.70107 0.67218</leafValues></_>
<_><internalNodes>0 -1 19 1.467272e+00</internalNodes><leafValues>-0.18618 0.67244</leafValues></_>
<_><internalNodes>0 -1 182 3.966087e-01</internalNodes><leafValues>-0.41872 0.14482</leafValues></_>
<_><internalNodes>0 -1 189 4.649781e-03</internalNodes><leafValues>-0.28264 0.12295</leafValues></_>
<_><internalNodes>0 -1 228 -2.421668e-02</internalNodes><leafValues>0.15529 -0.20021</leafValues></_>
<_><internalNodes>0 -1 371 2.276129e-02</internalNodes><leafValues>-0.05164 0.58447</leafValues></_>
<_><internalNodes>0 -1 415 2.589411e-02</internalNodes><leafValues>-0.18225 0.13527</leafValues></_>
<_><internalNodes>0 -1 330 9.067720e-01</internalNodes><leafValues>0.16417 -0.15861</leafValues></_>
<_><internalNodes>0 -1 97 9.328857e-02</internalNodes><leafValues>-0.15227 0.22037</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.95752</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 159 1.207640e+00</internalNodes><leafValues>-0.59409 0.59909</leafValues></_>
<_><internalNodes>0 -1 185 1.519077e+00</internalNodes><leafValues>-0.14798 0.61705</leafValues></_>
<_><internalNodes>0 -1 252 2.491232e-01</internalNodes><leafValues>-0.36522 0.13198</leafValues></_>
<_><internalNodes>0 -1 118 -9.850729e-04</internalNodes><leafValues>0.14400 -0.19411</leafValues></_>
<_><internalNodes>0 -1 64 4.906253e-02</internalNodes><leafValues>-0.15952 0.16079</leafValues></_>
<_><internalNodes>0 -1 6 4.211372e-03</internalNodes><leafValues>-0.18636 0.12898</leafValues></_>
<_><internalNodes>0 -1 159 1.207640e+00</internalNodes><leafValues>0.14345 -0.15735</leafValues></_>
<_><internalNodes>0 -1 256 5.834206e-01</internalNodes><leafValues>-0.15094 0.16634</leafValues></_>
<_><internalNodes>0 -1 164 8.522937e-02</internalNodes><leafValues>-0.21490 0.11785</leafValues></_>
<_><internalNodes>0 -1 335 -3.450893e-03</internalNodes><leafValues>0.06805 -0.27470</leafValues></_>
<_><internalNodes>0 -1 241 7.259893e-02</internalNodes><leafValues>0.04387 -0.44714</leafValues></_>
<_><internalNodes>0 -1 129 2.642207e-02</internalNodes><leafValues>-0.18465 0.10604</leafValues></_>
<_><internalNodes>0 -1 429 -2.174854e-03</internalNodes><leafValues>0.35154 -0.04560</leafValues></_>
<_><internalNodes>0 -1 258 2.918350e-01</internalNodes><leafValues>-0.30345 0.05267</leafValues></_>
<_><internalNodes>0 -1 102 1.207640e+00</internalNodes><leafValues>0.12172 -0.13245</leafValues></_>
<_><internalNodes>0 -1 99 1.071016e-01</internalNodes><leafValues>-0.03090 0.36271</leafValues></_>
<_><internalNodes>0 -1 395 -1.294320e-02</internalNodes><leafValues>0.22666 -0.05332</leafValues></_>
<_><internalNodes>0 -1 10 -2.987152e-01</internalNodes><leafValues>0.55262 -0.02384</leafValues></_>
<_><internalNodes>0 -1 107 1.090193e-01</internalNodes><leafValues>-0.07582 0.21357</leafValues></_>
<_><internalNodes>0 -1 151 1.202029e-03</internalNodes><leafValues>-0.19264 0.07983</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.97520</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 167 1.338450e+00</internalNodes><leafValues>-0.44594 0.55531</leafValues></_>
<_><internalNodes>0 -1 218 1.635242e+00</internalNodes><leafValues>-0.07382 0.50367</leafValues></_>
<_><internalNodes>0 -1 165 -3.649176e-03</internalNodes><leafValues>0.16038 -0.14535</leafValues></_>
<_><internalNodes>0 -1 361 3.598472e-01</internalNodes><leafValues>-0.17244 0.12958</leafValues></_>
<_><internalNodes>0 -1 305 -2.185515e-02</internalNodes><leafValues>0.08176 -0.20099</leafValues></_>
<_><internalNodes>0 -1 110 8.952349e-02</internalNodes><leafValues>-0.05302 0.27684</leafValues></_>
<_><internalNodes>0 -1 290 -4.212094e-03</internalNodes><leafValues>0.09310 -0.18316</leafValues></_>
<_><internalNodes>0 -1 343 8.888437e-02</internalNodes><leafValues>0.03229 -0.47883</leafValues></_>
<_><internalNodes>0 -1 110 -8.593466e-02</internalNodes><leafValues>0.27620 -0.05829</leafValues></_>
<_><internalNodes>0 -1 261 -6.868056e-02</internalNodes><leafValues>0.51401 -0.02167</leafValues></_>
<_><internalNodes>0 -1 62 1.568407e-01</internalNodes><leafValues>-0.03824 0.38147</leafValues></_>
<_><internalNodes>0 -1 404 -2.768275e-01</internalNodes><leafValues>0.45010 -0.03512</leafValues></_>
<_><internalNodes>0 -1 189 8.051040e-03</internalNodes><leafValues>-0.16649 0.08768</leafValues></_>
<_><internalNodes>0 -1 69 9.415647e-03</internalNodes><leafValues>-0.17889 0.09470</leafValues></_>
<_><internalNodes>0 -1 218 1.338450e+00</internalNodes><leafValues>0.09468 -0.13738</leafValues></_>
<_><internalNodes>0 -1 292 6.789931e-01</internalNodes><leafValues>-0.31724 0.08391</leafValues></_>
<_><internalNodes>0 -1 414 8.470310e-02</internalNodes><leafValues>-0.04049 0.27614</leafValues></_>
<_><internalNodes>0 -1 314 1.524324e-01</internalNodes><leafValues>-0.05987 0.18611</leafValues></_>
<_><internalNodes>0 -1 307 1.329488e-01</internalNodes><leafValues>-0.03932 0.26553</leafValues></_>
<_><internalNodes>0 -1 274 -2.716398e-04</internalNodes><leafValues>0.08812 -0.11786</leafValues></_>
<_><internalNodes>0 -1 35 2.267221e-02</internalNodes><leafValues>0.01852 -0.46795</leafValues></_>
<_><internalNodes>0 -1 183 5.051634e-02</internalNodes><leafValues>-0.32205 0.02730</leafValues></_>
<_><internalNodes>0 -1 298 -4.666709e-02</internalNodes><leafValues>-0.13635 0.06716</leafValues></_>
<_><internalNodes>0 -1 219 8.437249e-03</internalNodes><leafValues>0.22269 -0.05032</leafValues></_>
<_><internalNodes>0 -1 426 9.428509e-03</internalNodes><leafValues>-0.28085 0.04490</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.94646</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 218 1.477817e+00</internalNodes><leafValues>-0.30982 0.61718</leafValues></_>
<_><internalNodes>0 -1 106 8.421098e-01</internalNodes><leafValues>-0.21786 0.18754</leafValues></_>
<_><internalNodes>0 -1 278 -5.291003e-03</internalNodes><leafValues>0.12865 -0.19203</leafValues></_>
<_><internalNodes>0 -1 266 1.253457e-02</internalNodes><leafValues>-0.18909 0.08769</leafValues></_>
<_><internalNodes>0 -1 238 2.342151e-03</internalNodes><leafValues>-0.15805 0.10718</leafValues></_>
<_><internalNodes>0 -1 188 2.331533e-01</internalNodes><leafValues>0.02634 -0.57895</leafValues></_>
<_><internalNodes>0 -1 203 7.621071e-01</internalNodes><leafValues>-0.19244 0.06629</leafValues></_>
<_><internalNodes>0 -1 102 1.477817e+00</internalNodes><leafValues>0.07358 -0.17970</leafValues></_>
<_><internalNodes>0 -1 342 -2.102485e-03</internalNodes><leafValues>0.09887 -0.17694</leafValues></_>
<_><internalNodes>0 -1 163 1.815779e-01</internalNodes><leafValues>-0.13262 0.11633</leafValues></_>
<_><internalNodes>0 -1 18 -2.466528e-01</internalNodes><leafValues>0.37704 -0.03738</leafValues></_>
<_><internalNodes>0 -1 325 8.105246e-02</internalNodes><leafValues>-0.17999 0.07666</leafValues></_>
<_><internalNodes>0 -1 105 9.107686e-02</internalNodes><leafValues>0.04696 -0.33684</leafValues></_>
<_><internalNodes>0 -1 67 7.364440e-03</internalNodes><leafValues>0.04790 -0.24482</leafValues></_>
<_><internalNodes>0 -1 352 -5.066879e-02</internalNodes><leafValues>0.55525 -0.02544</leafValues></_>
<_><internalNodes>0 -1 428 -5.326216e-02</internalNodes><leafValues>0.10486 -0.13782</leafValues></_>
<_><internalNodes>0 -1 225 3.528925e-01</internalNodes><leafValues>-0.07348 0.19874</leafValues></_>
<_><internalNodes>0 -1 240 1.994645e-03</internalNodes><leafValues>0.05813 -0.24350</leafValues></_>
<_><internalNodes>0 -1 40 -1.968617e-03</internalNodes><leafValues>-0.18907 0.05158</leafValues></_>
<_><internalNodes>0 -1 281 1.300829e-01</internalNodes><leafValues>-0.03742 0.27418</leafValues></_>
<_><internalNodes>0 -1 219 2.692319e-03</internalNodes><leafValues>0.25484 -0.03820</leafValues></_>
<_><internalNodes>0 -1 43 2.251342e-01</internalNodes><leafValues>-0.06423 0.15533</leafValues></_>
<_><internalNodes>0 -1 201 -3.492556e-03</internalNodes><leafValues>0.09033 -0.11927</leafValues></_>
<_><internalNodes>0 -1 136 -4.307676e-01</internalNodes><leafValues>0.34689 -0.02685</leafValues></_>
<_><internalNodes>0 -1 206 5.463623e-04</internalNodes><leafValues>-0.10667 0.07012</leafValues></_>
<_><internalNodes>0 -1 413 -3.968334e-03</internalNodes><leafValues>-0.33015 0.03083</leafValues></_>
<_><internalNodes>0 -1 168 2.846553e-01</internalNodes><leafValues>-0.04975 0.15204</leafValues></_>
<_><internalNodes>0 -1 331 1.153703e-01</internalNodes><leafValues>-0.02442 0.35254</leafValues></_>
<_><internalNodes>0 -1 303 5.343880e-04</internalNodes><leafValues>0.08199 -0.11867</leafValues></_>
<_><internalNodes>0 -1 253 3.719090e-02</internalNodes><leafValues>-0.37422 0.02382</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.88662</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 48 1.215848e+00</internalNodes><leafValues>-0.34142 0.51496</leafValues></_>
<_><internalNodes>0 -1 229 8.005079e-01</internalNodes><leafValues>-0.30755 0.11355</leafValues></_>
<_><internalNodes>0 -1 216 -3.899677e-03</internalNodes><leafValues>0.08337 -0.32278</leafValues></_>
<_><internalNodes>0 -1 159 1.709791e+00</internalNodes><leafValues>-0.04852 0.39585</leafValues></_>
<_><internalNodes>0 -1 357 9.586856e-03</internalNodes><leafValues>-0.25671 0.06086</leafValues></_>
<_><internalNodes>0 -1 35 2.200040e-02</internalNodes><leafValues>0.02409 -0.54860</leafValues></_>
<_><internalNodes>0 -1 268 8.954307e-02</internalNodes><leafValues>0.02436 -0.46633</leafValues></_>
<_><internalNodes>0 -1 417 -5.831893e-03</internalNodes><leafValues>0.09676 -0.16485</leafValues></_>
<_><internalNodes>0 -1 249 2.490006e-01</internalNodes><leafValues>0.03330 -0.37029</leafValues></_>
<_><internalNodes>0 -1 201 -2.574992e-03</internalNodes><leafValues>0.09203 -0.16354</leafValues></_>
<_><internalNodes>0 -1 88 -1.035215e-02</internalNodes><leafValues>-0.38043 0.03226</leafValues></_>
<_><internalNodes>0 -1 15 3.622990e-02</internalNodes><leafValues>-0.08963 0.15144</leafValues></_>
<_><internalNodes>0 -1 12 4.901659e-01</internalNodes><leafValues>0.01608 -0.69059</leafValues></_>
<_><internalNodes>0 -1 37 2.960583e-01</internalNodes><leafValues>-0.04268 0.28423</leafValues></_>
<_><internalNodes>0 -1 331 8.697816e-02</internalNodes><leafValues>-0.03877 0.27864</leafValues></_>
<_><internalNodes>0 -1 217 -3.148921e-01</internalNodes><leafValues>0.45887 -0.03068</leafValues></_>
<_><internalNodes>0 -1 289 2.415856e-02</internalNodes><leafValues>-0.13651 0.10040</leafValues></_>
<_><internalNodes>0 -1 125 2.577336e-03</internalNodes><leafValues>0.04376 -0.30153</leafValues></_>
<_><internalNodes>0 -1 382 -1.249197e-02</internalNodes><leafValues>0.36649 -0.03538</leafValues></_>
<_><internalNodes>0 -1 187 8.361530e-02</internalNodes><leafValues>-0.06578 0.15556</leafValues></_>
<_><internalNodes>0 -1 243 4.604455e-01</internalNodes><leafValues>-0.05039 0.19069</leafValues></_>
<_><internalNodes>0 -1 226 1.886564e-02</internalNodes><leafValues>0.17170 -0.05750</leafValues></_>
<_><internalNodes>0 -1 109 3.173701e-01</internalNodes><leafValues>-0.39788 0.02442</leafValues></_>
<_><internalNodes>0 -1 316 -4.184509e-04</internalNodes><leafValues>0.07787 -0.11731</leafValues></_>
<_><internalNodes>0 -1 221 4.736085e-01</internalNodes><leafValues>0.01336 -0.67565</leafValues></_>
<_><internalNodes>0 -1 352 1.974467e-02</internalNodes><leafValues>-0.05034 0.18725</leafValues></_>
<_><internalNodes>0 -1 35 -9.358794e-03</internalNodes><leafValues>-0.25750 0.02786</leafValues></_>
<_><internalNodes>0 -1 396 2.078929e-01</internalNodes><leafValues>-0.05760 0.13695</leafValues></_>
<_><internalNodes>0 -1 380 4.604163e-02</internalNodes><leafValues>-0.02908 0.23921</leafValues></_>
<_><internalNodes>0 -1 288 1.215848e+00</internalNodes><leafValues>0.06510 -0.11644</leafValues></_>
<_><internalNodes>0 -1 288 9.567145e-01</internalNodes><leafValues>-0.21711 0.06439</leafValues></_>
<_><internalNodes>0 -1 390 7.605769e-02</internalNodes><leafValues>0.02328 -0.32516</leafValues></_>
<_><internalNodes>0 -1 67 -2.003888e-02</internalNodes><leafValues>-0.23223 0.03033</leafValues></_>
<_><internalNodes>0 -1 382 -5.547591e-03</internalNodes><leafValues>0.15521 -0.04685</leafValues></_>
<_><internalNodes>0 -1 211 -1.168661e-02</internalNodes><leafValues>-0.49174 0.01669</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.88346</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 159 1.471725e+00</internalNodes><leafValues>-0.29168 0.43058</leafValues></_>
<_><internalNodes>0 -1 180 -3.732635e-02</internalNodes><leafValues>0.12101 -0.21677</leafValues></_>
<_><internalNodes>0 -1 181 7.658809e-02</internalNodes><leafValues>-0.23887 0.08340</leafValues></_>
<_><internalNodes>0 -1 363 1.507074e-02</internalNodes><leafValues>-0.14344 0.10272</leafValues></_>
<_><internalNodes>0 -1 136 -4.367327e-01</internalNodes><leafValues>0.38461 -0.03285</leafValues></_>
<_><internalNodes>0 -1 406 8.406124e-01</internalNodes><leafValues>-0.05854 0.19574</leafValues></_>
<_><internalNodes>0 -1 299 1.345657e-03</internalNodes><leafValues>-0.17155 0.06586</leafValues></_>
<_><internalNodes>0 -1 420 1.346030e-02</internalNodes><leafValues>-0.17064 0.07121</leafValues></_>
<_><internalNodes>0 -1 197 1.213909e-01</internalNodes><leafValues>-0.03818 0.29949</leafValues></_>
<_><internalNodes>0 -1 81 7.098325e-02</internalNodes><leafValues>0.03981 -0.26762</leafValues></_>
<_><internalNodes>0 -1 137 1.160965e-01</internalNodes><leafValues>-0.33020 0.02608</leafValues></_>
<_><internalNodes>0 -1 246 3.613066e-06</internalNodes><leafValues>0.28335 -0.03784</leafValues></_>
<_><internalNodes>0 -1 279 2.229871e-01</internalNodes><leafValues>-0.05262 0.18919</leafValues></_>
<_><internalNodes>0 -1 215 -6.338363e-04</internalNodes><leafValues>0.08903 -0.10482</leafValues></_>
<_><internalNodes>0 -1 28 -1.477552e-01</internalNodes><leafValues>0.25039 -0.03700</leafValues></_>
<_><internalNodes>0 -1 339 1.465714e-01</internalNodes><leafValues>-0.17358 0.05493</leafValues></_>
<_><internalNodes>0 -1 331 1.114171e-01</internalNodes><leafValues>-0.02766 0.35626</leafValues></_>
<_><internalNodes>0 -1 275 -1.359808e-03</internalNodes><leafValues>0.05647 -0.22992</leafValues></_>
<_><internalNodes>0 -1 350 1.160519e-03</internalNodes><leafValues>-0.15808 0.05582</leafValues></_>
<_><internalNodes>0 -1 218 1.471725e+00</internalNodes><leafValues>0.07505 -0.12533</leafValues></_>
<_><internalNodes>0 -1 295 6.544857e-01</internalNodes><leafValues>-0.05511 0.19680</leafValues></_>
<_><internalNodes>0 -1 30 -3.573584e-02</internalNodes><leafValues>-0.24147 0.03613</leafValues></_>
<_><internalNodes>0 -1 149 1.652641e-02</internalNodes><leafValues>-0.27545 0.03119</leafValues></_>
<_><internalNodes>0 -1 121 7.947166e-03</internalNodes><leafValues>0.04331 -0.20477</leafValues></_>
<_><internalNodes>0 -1 245 -3.340279e-04</internalNodes><leafValues>0.03360 -0.19615</leafValues></_>
<_><internalNodes>0 -1 134 3.651080e-01</internalNodes><leafValues>-0.03705 0.17530</leafValues></_>
<_><internalNodes>0 -1 217 -3.061350e-01</internalNodes><leafValues>0.29080 -0.02960</leafValues></_>
<_><internalNodes>0 -1 188 2.538260e-01</internalNodes><leafValues>0.01293 -0.57285</leafValues></_>
<_><internalNodes>0 -1 239 3.199873e-01</internalNodes><leafValues>-0.02520 0.29899</leafValues></_>
<_><internalNodes>0 -1 26 3.432851e-03</internalNodes><leafValues>-0.03038 0.23230</leafValues></_>
<_><internalNodes>0 -1 248 8.257269e-02</internalNodes><leafValues>0.01201 -0.55679</leafValues></_>
<_><internalNodes>0 -1 8 4.861817e-03</internalNodes><leafValues>0.04881 -0.17422</leafValues></_>
<_><internalNodes>0 -1 242 -1.043214e-01</internalNodes><leafValues>-0.71113 0.00799</leafValues></_>
<_><internalNodes>0 -1 88 -1.050559e-02</internalNodes><leafValues>-0.30764 0.01724</leafValues></_>
<_><internalNodes>0 -1 320 3.777500e-01</internalNodes><leafValues>-0.07135 0.10497</leafValues></_>
<_><internalNodes>0 -1 371 -2.901028e-02</internalNodes><leafValues>0.36148 -0.01927</leafValues></_>
<_><internalNodes>0 -1 269 9.041291e-02</internalNodes><leafValues>-0.08474 0.07223</leafValues></_>
<_><internalNodes>0 -1 201 -4.896711e-03</internalNodes><leafValues>0.08314 -0.10269</leafValues></_>
<_><internalNodes>0 -1 332 -4.851386e-03</internalNodes><leafValues>0.30892 -0.01891</leafValues></_>
<_><internalNodes>0 -1 409 -2.397280e-03</internalNodes><leafValues>0.06515 -0.10209</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.83129</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 3 1.262880e+00</internalNodes><leafValues>-0.23127 0.42602</leafValues></_>
<_><internalNodes>0 -1 120 9.320843e-01</internalNodes><leafValues>-0.23319 0.21170</leafValues></_>
<_><internalNodes>0 -1 323 1.463349e-03</internalNodes><leafValues>-0.24519 0.08787</leafValues></_>
<_><internalNodes>0 -1 236 7.582623e-03</internalNodes><leafValues>-0.22198 0.06875</leafValues></_>
<_><internalNodes>0 -1 216 -1.138046e-02</internalNodes><leafValues>0.07072 -0.20981</leafValues></_>
<_><internalNodes>0 -1 171 -4.213039e-03</internalNodes><leafValues>0.10080 -0.14671</leafValues></_>
<_><internalNodes>0 -1 195 3.443743e-01</internalNodes><leafValues>-0.07143 0.17208</leafValues></_>
<_><internalNodes>0 -1 375 5.798475e-02</internalNodes><leafValues>-0.04006 0.28634</leafValues></_>
<_><internalNodes>0 -1 186 -4.117989e-01</internalNodes><leafValues>0.52130 -0.03174</leafValues></_>
<_><internalNodes>0 -1 94 -7.077456e-03</internalNodes><leafValues>0.07489 -0.13879</leafValues></_>
<_><internalNodes>0 -1 194 7.758184e-01</internalNodes><leafValues>-0.06840 0.16557</leafValues></_>
<_><internalNodes>0 -1 35 2.707458e-02</internalNodes><leafValues>0.01619 -0.65359</leafValues></_>
<_><internalNodes>0 -1 36 2.138424e-01</internalNodes><leafValues>-0.19170 0.05146</leafValues></_>
<_><internalNodes>0 -1 52 3.551642e-02</internalNodes><leafValues>0.01365 -0.59585</leafValues></_>
<_><internalNodes>0 -1 10 -3.098358e-01</internalNodes><leafValues>0.51427 -0.01875</leafValues></_>
<_><internalNodes>0 -1 99 8.317909e-02</internalNodes><leafValues>-0.03742 0.22928</leafValues></_>
<_><internalNodes>0 -1 408 6.005491e-01</internalNodes><leafValues>-0.27445 0.03606</leafValues></_>
<_><internalNodes>0 -1 387 -8.186228e-02</internalNodes><leafValues>0.24815 -0.03684</leafValues></_>
<_><internalNodes>0 -1 354 4.085321e-02</internalNodes><leafValues>-0.07011 0.14318</leafValues></_>
<_><internalNodes>0 -1 388 -1.058581e-04</internalNodes><leafValues>-0.12645 0.05175</leafValues></_>
<_><internalNodes>0 -1 116 3.796891e-01</internalNodes><leafValues>0.01146 -0.65538</leafValues></_>
<_><internalNodes>0 -1 95 5.571981e-02</internalNodes><leafValues>0.01748 -0.40413</leafValues></_>
<_><internalNodes>0 -1 53 -4.794497e-02</internalNodes><leafValues>-0.34874 0.02166</leafValues></_>
<_><internalNodes>0 -1 84 -1.181066e-01</internalNodes><leafValues>-0.49692 0.01216</leafValues></_>
<_><internalNodes>0 -1 13 -7.122280e-03</internalNodes><leafValues>-0.34107 0.01843</leafValues></_>
<_><internalNodes>0 -1 257 2.153464e-04</internalNodes><leafValues>-0.11975 0.04754</leafValues></_>
<_><internalNodes>0 -1 331 1.225491e-01</internalNodes><leafValues>-0.02115 0.32161</leafValues></_>
<_><internalNodes>0 -1 95 1.440178e-03</internalNodes><leafValues>-0.10155 0.06922</leafValues></_>
<_><internalNodes>0 -1 98 -4.897141e-02</internalNodes><leafValues>0.28790 -0.03015</leafValues></_>
<_><internalNodes>0 -1 264 -1.177619e-02</internalNodes><leafValues>0.06268 -0.10849</leafValues></_>
<_><internalNodes>0 -1 87 -1.671643e-01</internalNodes><leafValues>0.36051 -0.01906</leafValues></_>
<_><internalNodes>0 -1 260 9.482736e-02</internalNodes><leafValues>-0.06976 0.08963</leafValues></_>
<_><internalNodes>0 -1 14 1.890442e-01</internalNodes><leafValues>-0.03640 0.17747</leafValues></_>
<_><internalNodes>0 -1 193 -7.627837e-02</internalNodes><leafValues>0.40091 -0.01390</leafValues></_>
<_><internalNodes>0 -1 212 -7.993237e-03</internalNodes><leafValues>-0.48327 0.01359</leafValues></_>
<_><internalNodes>0 -1 272 5.438184e-02</internalNodes><leafValues>0.02916 -0.20539</leafValues></_>
<_><internalNodes>0 -1 253 4.187803e-02</internalNodes><leafValues>-0.41560 0.01638</leafValues></_>
<_><internalNodes>0 -1 155 2.750342e-02</internalNodes><leafValues>0.02780 -0.22154</leafValues></_>
<_><internalNodes>0 -1 62 1.335014e-01</internalNodes><leafValues>-0.03323 0.18355</leafValues></_>
<_><internalNodes>0 -1 32 1.394234e-02</internalNodes><leafValues>-0.11459 0.05612</leafValues></_>
<_><internalNodes>0 -1 57 -1.873645e-04</internalNodes><leafValues>0.05629 -0.10605</leafValues></_>
<_><internalNodes>0 -1 366 1.429969e-03</internalNodes><leafValues>0.02461 -0.24947</leafValues></_>
<_><internalNodes>0 -1 308 2.195127e-01</internalNodes><leafValues>-0.02619 0.22917</leafValues></_>
<_><internalNodes>0 -1 346 1.262880e+00</internalNodes><leafValues>0.05893 -0.12718</leafValues></_>
<_><internalNodes>0 -1 398 6.751353e-01</internalNodes><leafValues>-0.18407 0.04436</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.81020</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 48 1.266069e+00</internalNodes><leafValues>-0.28438 0.39715</leafValues></_>
<_><internalNodes>0 -1 102 1.745158e+00</internalNodes><leafValues>-0.05338 0.39305</leafValues></_>
<_><internalNodes>0 -1 101 9.679684e-03</internalNodes><leafValues>-0.20937 0.07991</leafValues></_>
<_><internalNodes>0 -1 160 3.531682e-01</internalNodes><leafValues>-0.11811 0.12635</leafValues></_>
<_><internalNodes>0 -1 342 -6.688237e-03</internalNodes><leafValues>0.08746 -0.09433</leafValues></_>
<_><internalNodes>0 -1 273 2.746693e-02</internalNodes><leafValues>-0.07960 0.11869</leafValues></_>
<_><internalNodes>0 -1 285 1.117647e-02</internalNodes><leafValues>0.10224 -0.12145</leafValues></_>
<_><internalNodes>0 -1 378 -5.020250e-03</internalNodes><leafValues>0.32155 -0.02591</leafValues></_>
<_><internalNodes>0 -1 39 2.593205e-01</internalNodes><leafValues>-0.23414 0.04238</leafValues></_>
<_><internalNodes>0 -1 199 3.980347e-03</internalNodes><leafValues>-0.14086 0.07081</leafValues></_>
<_><internalNodes>0 -1 128 -8.305651e-02</internalNodes><leafValues>-0.29106 0.03510</leafValues></_>
<_><internalNodes>0 -1 77 7.148872e-04</internalNodes><leafValues>0.05556 -0.17962</leafValues></_>
<_><internalNodes>0 -1 10 -3.037584e-01</internalNodes><leafValues>0.47403 -0.02040</leafValues></_>
<_><internalNodes>0 -1 405 2.805453e-03</internalNodes><leafValues>-0.11470 0.07357</leafValues></_>
<_><internalNodes>0 -1 278 -2.287037e-03</internalNodes><leafValues>0.06176 -0.22959</leafValues></_>
<_><internalNodes>0 -1 239 2.426575e-01</internalNodes><leafValues>-0.04508 0.21593</leafValues></_>
<_><internalNodes>0 -1 353 2.221934e-01</internalNodes><leafValues>0.02152 -0.41732</leafValues></_>
<_><internalNodes>0 -1 21 6.969295e-01</internalNodes><leafValues>-0.14439 0.04833</leafValues></_>
<_><internalNodes>0 -1 162 -1.352605e-03</internalNodes><leafValues>0.20830 -0.04242</leafValues></_>
<_><internalNodes>0 -1 144 2.051566e-01</internalNodes><leafValues>-0.05419 0.14481</leafValues></_>
<_><internalNodes>0 -1 263 -1.899270e-02</internalNodes><leafValues>-0.46355 0.01648</leafValues></_>
<_><internalNodes>0 -1 56 2.034786e-02</internalNodes><leafValues>-0.02729 0.27510</leafValues></_>
<_><internalNodes>0 -1 309 1.331201e-01</internalNodes><leafValues>0.03161 -0.22096</leafValues></_>
<_><internalNodes>0 -1 44 2.321715e-02</internalNodes><leafValues>0.01002 -0.63202</leafValues></_>
<_><internalNodes>0 -1 186 -4.065490e-01</internalNodes><leafValues>0.33436 -0.02769</leafValues></_>
<_><internalNodes>0 -1 374 -3.446299e-02</internalNodes><leafValues>0.07861 -0.09906</leafValues></_>
<_><internalNodes>0 -1 350 9.295121e-04</internalNodes><leafValues>-0.16673 0.04952</leafValues></_>
<_><internalNodes>0 -1 283 -4.717007e-02</internalNodes><leafValues>0.30472 -0.02235</leafValues></_>
<_><internalNodes>0 -1 412 -3.028029e-03</internalNodes><leafValues>0.17517 -0.04056</leafValues></_>
<_><internalNodes>0 -1 301 3.737077e-04</internalNodes><leafValues>0.05669 -0.12199</leafValues></_>
<_><internalNodes>0 -1 191 4.491111e-01</internalNodes><leafValues>-0.02402 0.27161</leafValues></_>
<_><internalNodes>0 -1 312 8.296464e-03</internalNodes><leafValues>-0.10601 0.06373</leafValues></_>
<_><internalNodes>0 -1 34 2.051807e-01</internalNodes><leafValues>-0.04391 0.14576</leafValues></_>
<_><internalNodes>0 -1 85 1.362076e-03</internalNodes><leafValues>0.03457 -0.17906</leafValues></_>
<_><internalNodes>0 -1 303 -3.002784e-04</internalNodes><leafValues>0.08959 -0.07671</leafValues></_>
<_><internalNodes>0 -1 201 -3.798396e-03</internalNodes><leafValues>0.08096 -0.13125</leafValues></_>
<_><internalNodes>0 -1 68 8.539048e-01</internalNodes><leafValues>-0.13621 0.04386</leafValues></_>
<_><internalNodes>0 -1 223 -2.814229e-01</internalNodes><leafValues>0.41882 -0.01366</leafValues></_>
<_><internalNodes>0 -1 281 1.335627e-01</internalNodes><leafValues>-0.02912 0.25165</leafValues></_>
<_><internalNodes>0 -1 108 -1.595743e-01</internalNodes><leafValues>-0.47771 0.01465</leafValues></_>
<_><internalNodes>0 -1 364 3.112351e-02</internalNodes><leafValues>0.02411 -0.29597</leafValues></_>
<_><internalNodes>0 -1 45 1.266067e+00</internalNodes><leafValues>0.06390 -0.10124</leafValues></_>
<_><internalNodes>0 -1 427 -2.263742e-05</internalNodes><leafValues>0.05744 -0.10263</leafValues></_>
<_><internalNodes>0 -1 270 2.334910e-02</internalNodes><leafValues>0.01353 -0.42130</leafValues></_>
<_><internalNodes>0 -1 96 -2.321474e-03</internalNodes><leafValues>-0.14998 0.03996</leafValues></_>
<_><internalNodes>0 -1 145 1.135516e-03</internalNodes><leafValues>0.01981 -0.32405</leafValues></_>
<_><internalNodes>0 -1 198 -1.561698e-03</internalNodes><leafValues>0.14051 -0.04617</leafValues></_>
<_><internalNodes>0 -1 1 2.610090e-01</internalNodes><leafValues>-0.07864 0.06436</leafValues></_>
<_><internalNodes>0 -1 213 5.449747e-01</internalNodes><leafValues>-0.02273 0.29052</leafValues></_>
<_><internalNodes>0 -1 24 -8.723423e-03</internalNodes><leafValues>0.20914 -0.02323</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.84411</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 19 1.618748e+00</internalNodes><leafValues>-0.18906 0.47404</leafValues></_>
<_><internalNodes>0 -1 321 1.087854e+00</internalNodes><leafValues>-0.20962 0.09173</leafValues></_>
<_><internalNodes>0 -1 317 -8.119343e-03</internalNodes><leafValues>-0.42196 0.02895</leafValues></_>
<_><internalNodes>0 -1 171 -1.190064e-03</internalNodes><leafValues>0.05149 -0.18175</leafValues></_>
<_><internalNodes>0 -1 367 -8.429479e-03</internalNodes><leafValues>0.05231 -0.17033</leafValues></_>
<_><internalNodes>0 -1 139 1.343639e-01</internalNodes><leafValues>-0.04053 0.27691</leafValues></_>
<_><internalNodes>0 -1 386 4.964229e-03</internalNodes><leafValues>0.02059 -0.45321</leafValues></_>
<_><internalNodes>0 -1 402 4.039595e-01</internalNodes><leafValues>-0.09363 0.10627</leafValues></_>
<_><internalNodes>0 -1 300 5.253600e-03</internalNodes><leafValues>-0.13192 0.07270</leafValues></_>
<_><internalNodes>0 -1 157 -6.168693e-03</internalNodes><leafValues>0.04954 -0.17742</leafValues></_>
<_><internalNodes>0 -1 362 -6.115643e-02</internalNodes><leafValues>-0.31207 0.02945</leafValues></_>
<_><internalNodes>0 -1 399 1.271479e-03</internalNodes><leafValues>0.31905 -0.03043</leafValues></_>
<_><internalNodes>0 -1 161 1.323255e-03</internalNodes><leafValues>-0.09413 0.08491</leafValues></_>
<_><internalNodes>0 -1 197 8.134190e-02</internalNodes><leafValues>-0.04727 0.18326</leafValues></_>
<_><internalNodes>0 -1 169 -6.257885e-03</internalNodes><leafValues>-0.15637 0.05289</leafValues></_>
<_><internalNodes>0 -1 425 4.082790e-02</internalNodes><leafValues>0.01862 -0.42838</leafValues></_>
<_><internalNodes>0 -1 135 5.906449e-01</internalNodes><leafValues>0.01115 -0.64129</leafValues></_>
<_><internalNodes>0 -1 191 3.309736e-01</internalNodes><leafValues>-0.04974 0.15891</leafValues></_>
<_><internalNodes>0 -1 424 -4.427402e-01</internalNodes><leafValues>0.38764 -0.02151</leafValues></_>
<_><internalNodes>0 -1 63 4.657227e-05</internalNodes><leafValues>-0.10095 0.09836</leafValues></_>
<_><internalNodes>0 -1 276 5.067157e-02</internalNodes><leafValues>-0.38412 0.02252</leafValues></_>
<_><internalNodes>0 -1 29 4.648059e-03</internalNodes><leafValues>0.23590 -0.03546</leafValues></_>
<_><internalNodes>0 -1 267 1.855909e+00</internalNodes><leafValues>-0.02341 0.34537</leafValues></_>
<_><internalNodes>0 -1 215 -6.702917e-04</internalNodes><leafValues>0.08165 -0.10863</leafValues></_>
<_><internalNodes>0 -1 33 -1.464757e-02</internalNodes><leafValues>-0.54283 0.01556</leafValues></_>
<_><internalNodes>0 -1 201 -3.010254e-02</internalNodes><leafValues>-0.30501 0.02103</leafValues></_>
<_><internalNodes>0 -1 111 -2.453041e-03</internalNodes><leafValues>0.18013 -0.03688</leafValues></_>
<_><internalNodes>0 -1 401 -1.191487e-02</internalNodes><leafValues>-0.54620 0.01191</leafValues></_>
<_><internalNodes>0 -1 75 -9.547547e-05</internalNodes><leafValues>0.05818 -0.09631</leafValues></_>
<_><internalNodes>0 -1 281 1.240198e-01</internalNodes><leafValues>-0.02986 0.19441</leafValues></_>
<_><internalNodes>0 -1 371 -2.681984e-02</internalNodes><leafValues>0.32293 -0.01732</leafValues></_>
<_><internalNodes>0 -1 54 4.388716e-01</internalNodes><leafValues>-0.08586 0.06162</leafValues></_>
<_><internalNodes>0 -1 58 1.899494e-03</internalNodes><leafValues>-0.16131 0.03915</leafValues></_>
<_><internalNodes>0 -1 4 1.618748e+00</internalNodes><leafValues>0.04642 -0.14158</leafValues></_>
<_><internalNodes>0 -1 420 9.594585e-03</internalNodes><leafValues>-0.15113 0.03913</leafValues></_>
<_><internalNodes>0 -1 356 -1.312800e-01</internalNodes><leafValues>-0.52634 0.01151</leafValues></_>
<_><internalNodes>0 -1 343 8.627331e-02</internalNodes><leafValues>0.01645 -0.37013</leafValues></_>
<_><internalNodes>0 -1 186 -3.923733e-01</internalNodes><leafValues>0.25617 -0.02498</leafValues></_>
<_><internalNodes>0 -1 264 -1.698967e-02</internalNodes><leafValues>0.06606 -0.10755</leafValues></_>
<_><internalNodes>0 -1 419 1.694510e-03</internalNodes><leafValues>0.03210 -0.19103</leafValues></_>
<_><internalNodes>0 -1 174 1.221446e-01</internalNodes><leafValues>-0.27246 0.01977</leafValues></_>
<_><internalNodes>0 -1 329 3.634093e-01</internalNodes><leafValues>0.01112 -0.50713</leafValues></_>
<_><internalNodes>0 -1 237 6.866032e-04</internalNodes><leafValues>-0.08162 0.06528</leafValues></_>
<_><internalNodes>0 -1 351 7.820711e-01</internalNodes><leafValues>-0.05613 0.11194</leafValues></_>
<_><internalNodes>0 -1 331 1.137488e-01</internalNodes><leafValues>-0.02136 0.30081</leafValues></_>
<_><internalNodes>0 -1 429 1.404886e-02</internalNodes><leafValues>0.19717 -0.03423</leafValues></_>
<_><internalNodes>0 -1 394 1.717849e-03</internalNodes><leafValues>0.03532 -0.16905</leafValues></_>
<_><internalNodes>0 -1 122 5.919278e-02</internalNodes><leafValues>-0.12499 0.04664</leafValues></_>
<_><internalNodes>0 -1 326 3.834307e-01</internalNodes><leafValues>-0.09099 0.06701</leafValues></_>
<_><internalNodes>0 -1 381 8.389427e-01</internalNodes><leafValues>0.01101 -0.63734</leafValues></_>
<_><internalNodes>0 -1 220 -4.986674e-04</internalNodes><leafValues>0.05336 -0.09267</leafValues></_>
<_><internalNodes>0 -1 11 -6.136098e-03</internalNodes><leafValues>0.07397 -0.07359</leafValues></_>
<_><internalNodes>0 -1 202 1.112885e-03</internalNodes><leafValues>-0.08481 0.05529</leafValues></_>
<_><internalNodes>0 -1 358 2.133656e-03</internalNodes><leafValues>0.04036 -0.10399</leafValues></_>
<_><internalNodes>0 -1 244 -1.421563e-01</internalNodes><leafValues>-0.36223 0.01241</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.86775</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 359 1.386052e+00</internalNodes><leafValues>-0.16066 0.46766</leafValues></_>
<_><internalNodes>0 -1 102 1.456923e+00</internalNodes><leafValues>-0.15771 0.15605</leafValues></_>
<_><internalNodes>0 -1 66 8.202586e-03</internalNodes><leafValues>-0.24596 0.08208</leafValues></_>
<_><internalNodes>0 -1 130 2.093091e-02</internalNodes><leafValues>-0.21299 0.07681</leafValues></_>
<_><internalNodes>0 -1 375 -5.324159e-02</internalNodes><leafValues>0.27969 -0.04497</leafValues></_>
<_><internalNodes>0 -1 19 1.901858e+00</internalNodes><leafValues>-0.02266 0.44421</leafValues></_>
<_><internalNodes>0 -1 124 -2.348331e-02</internalNodes><leafValues>-0.26556 0.04673</leafValues></_>
<_><internalNodes>0 -1 143 -2.056636e-02</internalNodes><leafValues>0.09063 -0.08382</leafValues></_>
<_><internalNodes>0 -1 136 -4.249928e-01</internalNodes><leafValues>0.27117 -0.02956</leafValues></_>
<_><internalNodes>0 -1 421 -2.372124e-03</internalNodes><leafValues>-0.30480 0.03219</leafValues></_>
<_><internalNodes>0 -1 420 1.969667e-02</internalNodes><leafValues>-0.12537 0.06115</leafValues></_>
<_><internalNodes>0 -1 294 1.311085e-01</internalNodes><leafValues>-0.29543 0.03003</leafValues></_>
<_><internalNodes>0 -1 72 1.599529e-03</internalNodes><leafValues>0.03194 -0.23759</leafValues></_>
<_><internalNodes>0 -1 365 3.739260e-04</internalNodes><leafValues>-0.13247 0.06074</leafValues></_>
<_><internalNodes>0 -1 87 6.677276e-01</internalNodes><leafValues>-0.04790 0.22436</leafValues></_>
<_><internalNodes>0 -1 232 -4.524849e-04</internalNodes><leafValues>0.28619 -0.02698</leafValues></_>
<_><internalNodes>0 -1 205 7.056815e-01</internalNodes><leafValues>0.00921 -0.78401</leafValues></_>
<_><internalNodes>0 -1 44 2.588209e-02</internalNodes><leafValues>0.00723 -0.83353</leafValues></_>
<_><internalNodes>0 -1 104 -3.721053e-05</internalNodes><leafValues>0.07628 -0.09848</leafValues></_>
<_><internalNodes>0 -1 274 -3.044156e-05</internalNodes><leafValues>0.05763 -0.12562</leafValues></_>
<_><internalNodes>0 -1 2 -5.067348e-03</internalNodes><leafValues>0.04067 -0.16002</leafValues></_>
<_><internalNodes>0 -1 176 -3.861408e-03</internalNodes><leafValues>0.30818 -0.02396</leafValues></_>
<_><internalNodes>0 -1 57 -7.136376e-04</internalNodes><leafValues>0.07174 -0.09692</leafValues></_>
<_><internalNodes>0 -1 110 9.067543e-02</internalNodes><leafValues>-0.03764 0.18849</leafValues></_>
<_><internalNodes>0 -1 429 1.780809e-01</internalNodes><leafValues>-0.02004 0.32073</leafValues></_>
<_><internalNodes>0 -1 210 -8.289381e-04</internalNodes><leafValues>0.06557 -0.11474</leafValues></_>
<_><internalNodes>0 -1 370 1.452882e-01</internalNodes><leafValues>0.01129 -0.55896</leafValues></_>
<_><internalNodes>0 -1 379 3.587798e-01</internalNodes><leafValues>-0.04935 0.14890</leafValues></_>
<_><internalNodes>0 -1 392 3.770935e-01</internalNodes><leafValues>-0.12477 0.05842</leafValues></_>
<_><internalNodes>0 -1 173 8.155077e-01</internalNodes><leafValues>0.03605 -0.18627</leafValues></_>
<_><internalNodes>0 -1 18 -2.533997e-01</internalNodes><leafValues>0.24326 -0.02386</leafValues></_>
<_><internalNodes>0 -1 375 -9.846244e-02</internalNodes><leafValues>0.47848 -0.01546</leafValues></_>
<_><internalNodes>0 -1 192 3.365606e-03</internalNodes><leafValues>-0.19876 0.02999</leafValues></_>
<_><internalNodes>0 -1 127 -1.743264e-02</internalNodes><leafValues>0.37967 -0.01583</leafValues></_>
<_><internalNodes>0 -1 230 -1.533012e-02</internalNodes><leafValues>-0.23940 0.02695</leafValues></_>
<_><internalNodes>0 -1 146 -5.497141e-03</internalNodes><leafValues>-0.44875 0.01251</leafValues></_>
<_><internalNodes>0 -1 121 8.931257e-03</internalNodes><leafValues>0.03435 -0.20608</leafValues></_>
<_><internalNodes>0 -1 306 -1.162237e-04</internalNodes><leafValues>0.05657 -0.08707</leafValues></_>
<_><internalNodes>0 -1 83 1.497476e-03</internalNodes><leafValues>0.03134 -0.16193</leafValues></_>
<_><internalNodes>0 -1 201 -1.474438e-03</internalNodes><leafValues>0.04594 -0.12232</leafValues></_>
<_><internalNodes>0 -1 179 7.208974e-01</internalNodes><leafValues>-0.10646 0.05642</leafValues></_>
<_><internalNodes>0 -1 200 1.576730e-01</internalNodes><leafValues>-0.03511 0.18551</leafValues></_>
<_><internalNodes>0 -1 90 4.295585e-03</internalNodes><leafValues>0.01673 -0.35692</leafValues></_>
<_><internalNodes>0 -1 103 3.342167e-03</internalNodes><leafValues>-0.08281 0.05140</leafValues></_>
<_><internalNodes>0 -1 275 -6.034958e-03</internalNodes><leafValues>0.05245 -0.08457</leafValues></_>
<_><internalNodes>0 -1 331 1.424279e-01</internalNodes><leafValues>-0.01792 0.47600</leafValues></_>
<_><internalNodes>0 -1 372 -8.139189e-02</internalNodes><leafValues>-0.15695 0.03670</leafValues></_>
<_><internalNodes>0 -1 389 -2.548233e-03</internalNodes><leafValues>-0.33934 0.01318</leafValues></_>
<_><internalNodes>0 -1 231 1.054194e-02</internalNodes><leafValues>0.01903 -0.21499</leafValues></_>
<_><internalNodes>0 -1 281 1.187980e-01</internalNodes><leafValues>-0.03015 0.17227</leafValues></_>
<_><internalNodes>0 -1 349 6.699685e-02</internalNodes><leafValues>0.03000 -0.14645</leafValues></_>
<_><internalNodes>0 -1 282 1.431488e-03</internalNodes><leafValues>0.24767 -0.02189</leafValues></_>
<_><internalNodes>0 -1 352 -2.388096e-02</internalNodes><leafValues>0.15950 -0.03321</leafValues></_>
<_><internalNodes>0 -1 154 8.733226e-01</internalNodes><leafValues>-0.28576 0.01910</leafValues></_>
<_><internalNodes>0 -1 335 -6.644872e-03</internalNodes><leafValues>0.02746 -0.16829</leafValues></_>
<_><internalNodes>0 -1 234 -4.216398e-02</internalNodes><leafValues>-0.31067 0.01384</leafValues></_>
<_><internalNodes>0 -1 253 4.543845e-02</internalNodes><leafValues>-0.36614 0.01202</leafValues></_>
<_><internalNodes>0 -1 16 -5.616092e-02</internalNodes><leafValues>-0.27963 0.01374</leafValues></_>
<_><internalNodes>0 -1 41 2.077881e-01</internalNodes><leafValues>-0.02716 0.18885</leafValues></_>
<_><internalNodes>0 -1 17 -7.633956e-02</internalNodes><leafValues>0.31752 -0.01281</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.82561</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 4 1.633190e+00</internalNodes><leafValues>-0.16752 0.36784</leafValues></_>
<_><internalNodes>0 -1 310 7.329602e-01</internalNodes><leafValues>-0.18648 0.07130</leafValues></_>
<_><internalNodes>0 -1 23 6.282265e-03</internalNodes><leafValues>-0.13465 0.10873</leafValues></_>
<_><internalNodes>0 -1 152 -5.309484e-02</internalNodes><leafValues>0.09192 -0.11817</leafValues></_>
<_><internalNodes>0 -1 318 4.114496e-03</internalNodes><leafValues>0.03769 -0.24934</leafValues></_>
<_><internalNodes>0 -1 50 1.944635e+00</internalNodes><leafValues>-0.01998 0.40238</leafValues></_>
<_><internalNodes>0 -1 241 9.162409e-02</internalNodes><leafValues>0.01666 -0.52595</leafValues></_>
<_><internalNodes>0 -1 275 -1.575563e-03</internalNodes><leafValues>0.04779 -0.21589</leafValues></_>
<_><internalNodes>0 -1 231 1.048549e-02</internalNodes><leafValues>0.03057 -0.34436</leafValues></_>
<_><internalNodes>0 -1 127 -1.213264e-02</internalNodes><leafValues>0.40028 -0.02125</leafValues></_>
<_><internalNodes>0 -1 71 4.896752e-04</internalNodes><leafValues>0.24430 -0.03248</leafValues></_>
<_><internalNodes>0 -1 201 -1.755642e-03</internalNodes><leafValues>0.06142 -0.15237</leafValues></_>
<_><internalNodes>0 -1 131 -3.410059e-02</internalNodes><leafValues>0.37232 -0.02260</leafValues></_>
<_><internalNodes>0 -1 73 9.255720e-03</internalNodes><leafValues>0.03969 -0.20679</leafValues></_>
<_><internalNodes>0 -1 337 8.203278e-01</internalNodes><leafValues>0.00973 -0.68005</leafValues></_>
<_><internalNodes>0 -1 231 9.467471e-04</internalNodes><leafValues>-0.13020 0.05942</leafValues></_>
<_><internalNodes>0 -1 62 1.892539e-01</internalNodes><leafValues>-0.02316 0.34363</leafValues></_>
<_><internalNodes>0 -1 235 -1.015067e-01</internalNodes><leafValues>0.26211 -0.03189</leafValues></_>
<_><internalNodes>0 -1 98 3.640895e-02</internalNodes><leafValues>-0.03302 0.22535</leafValues></_>
<_><internalNodes>0 -1 22 2.006242e-01</internalNodes><leafValues>-0.07248 0.10143</leafValues></_>
<_><internalNodes>0 -1 247 3.835661e-01</internalNodes><leafValues>-0.04981 0.17061</leafValues></_>
<_><internalNodes>0 -1 88 -4.519055e-04</internalNodes><leafValues>0.08536 -0.12786</leafValues></_>
<_><internalNodes>0 -1 46 1.483364e-01</internalNodes><leafValues>-0.22270 0.03080</leafValues></_>
<_><internalNodes>0 -1 208 6.163466e-03</internalNodes><leafValues>0.02235 -0.29550</leafValues></_>
<_><internalNodes>0 -1 400 1.320067e-01</internalNodes><leafValues>-0.31730 0.02214</leafValues></_>
<_><internalNodes>0 -1 123 -2.227690e-03</internalNodes><leafValues>0.27916 -0.02612</leafValues></_>
<_><internalNodes>0 -1 207 7.845108e-01</internalNodes><leafValues>0.01571 -0.50931</leafValues></_>
<_><internalNodes>0 -1 133 3.389072e-02</internalNodes><leafValues>0.04387 -0.15827</leafValues></_>
<_><internalNodes>0 -1 343 -1.288890e-02</internalNodes><leafValues>-0.17503 0.03830</leafValues></_>
<_><internalNodes>0 -1 8 -1.490993e-03</internalNodes><leafValues>0.06884 -0.08975</leafValues></_>
<_><internalNodes>0 -1 177 2.574268e-03</internalNodes><leafValues>0.02928 -0.20227</leafValues></_>
<_><internalNodes>0 -1 343 6.292568e-02</internalNodes><leafValues>0.02954 -0.18796</leafValues></_>
<_><internalNodes>0 -1 158 3.400574e-03</internalNodes><leafValues>-0.07595 0.08053</leafValues></_>
<_><internalNodes>0 -1 115 6.594979e-01</internalNodes><leafValues>-0.14195 0.04429</leafValues></_>
<_><internalNodes>0 -1 313 3.163718e-01</internalNodes><leafValues>-0.04342 0.14276</leafValues></_>
<_><internalNodes>0 -1 319 -7.711246e-04</internalNodes><leafValues>0.06115 -0.10554</leafValues></_>
<_><internalNodes>0 -1 412 4.606254e-03</internalNodes><leafValues>-0.02649 0.25316</leafValues></_>
<_><internalNodes>0 -1 209 1.362602e-01</internalNodes><leafValues>0.02501 -0.23830</leafValues></_>
<_><internalNodes>0 -1 136 -4.327374e-01</internalNodes><leafValues>0.26268 -0.02378</leafValues></_>
<_><internalNodes>0 -1 7 1.957058e-01</internalNodes><leafValues>-0.04189 0.15509</leafValues></_>
<_><internalNodes>0 -1 170 2.130884e-05</internalNodes><leafValues>-0.10660 0.05422</leafValues></_>
<_><internalNodes>0 -1 9 -3.926673e-03</internalNodes><leafValues>0.06241 -0.09680</leafValues></_>
<_><internalNodes>0 -1 418 -3.978867e-03</internalNodes><leafValues>0.22872 -0.02392</leafValues></_>
<_><internalNodes>0 -1 425 5.022564e-02</internalNodes><leafValues>0.01011 -0.61298</leafValues></_>
<_><internalNodes>0 -1 76 2.820826e-01</internalNodes><leafValues>-0.02892 0.21913</leafValues></_>
<_><internalNodes>0 -1 239 2.822679e-01</internalNodes><leafValues>-0.02594 0.21033</leafValues></_>
<_><internalNodes>0 -1 138 2.813433e-02</internalNodes><leafValues>-0.01954 0.24543</leafValues></_>
<_><internalNodes>0 -1 119 -4.023436e-01</internalNodes><leafValues>0.35742 -0.01280</leafValues></_>
<_><internalNodes>0 -1 376 -1.542373e-02</internalNodes><leafValues>0.01204 -0.49386</leafValues></_>
<_><internalNodes>0 -1 47 -2.305324e-03</internalNodes><leafValues>0.10018 -0.04802</leafValues></_>
<_><internalNodes>0 -1 166 1.136907e-02</internalNodes><leafValues>-0.22862 0.02113</leafValues></_>
<_><internalNodes>0 -1 291 -1.761722e-04</internalNodes><leafValues>-0.09616 0.04927</leafValues></_>
<_><internalNodes>0 -1 145 -1.463050e-03</internalNodes><leafValues>-0.40985 0.01344</leafValues></_>
<_><internalNodes>0 -1 397 -2.057611e-02</internalNodes><leafValues>-0.35290 0.01132</leafValues></_>
<_><internalNodes>0 -1 49 -3.824939e-03</internalNodes><leafValues>-0.15190 0.02859</leafValues></_>
<_><internalNodes>0 -1 35 2.402566e-02</internalNodes><leafValues>0.01001 -0.40603</leafValues></_>
<_><internalNodes>0 -1 92 3.798700e-02</internalNodes><leafValues>-0.01633 0.36224</leafValues></_>
<_><internalNodes>0 -1 147 -2.186425e-02</internalNodes><leafValues>-0.29255 0.01447</leafValues></_>
<_><internalNodes>0 -1 189 1.893461e-03</internalNodes><leafValues>-0.15165 0.02491</leafValues></_>
<_><internalNodes>0 -1 265 -8.257625e-02</internalNodes><leafValues>-0.15520 0.02764</leafValues></_>
<_><internalNodes>0 -1 202 1.169111e-03</internalNodes><leafValues>-0.07881 0.05200</leafValues></_>
<_><internalNodes>0 -1 93 1.183552e-04</internalNodes><leafValues>0.04654 -0.08451</leafValues></_>
<_><internalNodes>0 -1 145 4.934983e-04</internalNodes><leafValues>0.02780 -0.15673</leafValues></_>
<_><internalNodes>0 -1 262 9.156842e-04</internalNodes><leafValues>0.02772 -0.14300</leafValues></_>
<_><internalNodes>0 -1 215 -1.249627e-03</internalNodes><leafValues>0.07116 -0.06663</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.75759</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 159 1.712558e+00</internalNodes><leafValues>-0.13694 0.49221</leafValues></_>
<_><internalNodes>0 -1 393 7.665590e-01</internalNodes><leafValues>-0.14645 0.09577</leafValues></_>
<_><internalNodes>0 -1 297 2.068481e+00</internalNodes><leafValues>-0.01381 0.71733</leafValues></_>
<_><internalNodes>0 -1 190 -6.618794e-03</internalNodes><leafValues>0.06904 -0.14119</leafValues></_>
<_><internalNodes>0 -1 16 1.338185e-02</internalNodes><leafValues>-0.17173 0.05103</leafValues></_>
<_><internalNodes>0 -1 56 1.687010e-02</internalNodes><leafValues>-0.03383 0.23464</leafValues></_>
<_><internalNodes>0 -1 341 -1.084722e-01</internalNodes><leafValues>0.16644 -0.04787</leafValues></_>
<_><internalNodes>0 -1 217 -3.162811e-01</internalNodes><leafValues>0.29387 -0.02810</leafValues></_>
<_><internalNodes>0 -1 254 -5.262753e-05</internalNodes><leafValues>0.04019 -0.20403</leafValues></_>
<_><internalNodes>0 -1 172 2.145785e-03</internalNodes><leafValues>0.07663 -0.12420</leafValues></_>
<_><internalNodes>0 -1 417 -5.947251e-03</internalNodes><leafValues>0.05489 -0.12698</leafValues></_>
<_><internalNodes>0 -1 132 1.536239e-01</internalNodes><leafValues>-0.05435 0.13863</leafValues></_>
<_><internalNodes>0 -1 195 3.436724e-01</internalNodes><leafValues>-0.05812 0.12498</leafValues></_>
<_><internalNodes>0 -1 365 3.358476e-04</internalNodes><leafValues>-0.13359 0.05877</leafValues></_>
<_><internalNodes>0 -1 55 3.930250e-03</internalNodes><leafValues>0.05740 -0.18780</leafValues></_>
<_><internalNodes>0 -1 369 1.193918e+00</internalNodes><leafValues>0.01104 -0.60652</leafValues></_>
<_><internalNodes>0 -1 280 1.504506e-02</internalNodes><leafValues>0.04708 -0.15579</leafValues></_>
<_><internalNodes>0 -1 340 3.383392e-01</internalNodes><leafValues>0.01479 -0.39789</leafValues></_>
<_><internalNodes>0 -1 403 -1.222845e-03</internalNodes><leafValues>0.04079 -0.14025</leafValues></_>
<_><internalNodes>0 -1 150 5.713359e-02</internalNodes><leafValues>-0.03468 0.18073</leafValues></_>
<_><internalNodes>0 -1 13 1.102589e-03</internalNodes><leafValues>0.03863 -0.13345</leafValues></_>
<_><internalNodes>0 -1 13 -6.447091e-03</internalNodes><leafValues>-0.29322 0.01797</leafValues></_>
<_><internalNodes>0 -1 233 -1.820490e-03</internalNodes><leafValues>-0.27124 0.02039</leafValues></_>
<_><internalNodes>0 -1 422 7.246174e-02</internalNodes><leafValues>-0.25484 0.02123</leafValues></_>
<_><internalNodes>0 -1 35 1.703975e-02</internalNodes><leafValues>0.02233 -0.31641</leafValues></_>
<_><internalNodes>0 -1 42 1.897938e-01</internalNodes><leafValues>0.01922 -0.29324</leafValues></_>
<_><internalNodes>0 -1 398 8.992107e-01</internalNodes><leafValues>-0.09482 0.06501</leafValues></_>
<_><internalNodes>0 -1 384 8.605807e-02</internalNodes><leafValues>-0.04528 0.12975</leafValues></_>
<_><internalNodes>0 -1 271 1.508090e-01</internalNodes><leafValues>-0.02570 0.23389</leafValues></_>
<_><internalNodes>0 -1 117 1.468516e-02</internalNodes><leafValues>-0.03306 0.16568</leafValues></_>
<_><internalNodes>0 -1 391 5.148263e-01</internalNodes><leafValues>0.01238 -0.43876</leafValues></_>
<_><internalNodes>0 -1 70 -1.061730e-02</internalNodes><leafValues>-0.24491 0.02586</leafValues></_>
<_><internalNodes>0 -1 277 5.717846e-03</internalNodes><leafValues>-0.04085 0.14179</leafValues></_>
<_><internalNodes>0 -1 89 2.377487e-03</internalNodes><leafValues>0.03227 -0.16081</leafValues></_>
<_><internalNodes>0 -1 355 6.573634e-01</internalNodes><leafValues>-0.07920 0.06311</leafValues></_>
<_><internalNodes>0 -1 5 1.917499e-01</internalNodes><leafValues>0.01078 -0.43501</leafValues></_>
<_><internalNodes>0 -1 113 -3.825880e-02</internalNodes><leafValues>-0.09812 0.06189</leafValues></_>
<_><internalNodes>0 -1 423 3.322591e-02</internalNodes><leafValues>-0.03152 0.19947</leafValues></_>
<_><internalNodes>0 -1 148 -5.021147e-03</internalNodes><leafValues>-0.23644 0.02525</leafValues></_>
<_><internalNodes>0 -1 167 1.712558e+00</internalNodes><leafValues>0.03573 -0.16602</leafValues></_>
<_><internalNodes>0 -1 19 2.119327e+00</internalNodes><leafValues>-0.00601 0.83577</leafValues></_>
<_><internalNodes>0 -1 204 1.983188e-01</internalNodes><leafValues>0.01008 -0.51719</leafValues></_>
<_><internalNodes>0 -1 311 1.955301e-01</internalNodes><leafValues>0.00894 -0.55271</leafValues></_>
<_><internalNodes>0 -1 250 2.682951e-02</internalNodes><leafValues>0.01028 -0.40906</leafValues></_>
<_><internalNodes>0 -1 60 1.105815e-04</internalNodes><leafValues>0.03992 -0.12818</leafValues></_>
<_><internalNodes>0 -1 27 -1.178492e-02</internalNodes><leafValues>0.32196 -0.01510</leafValues></_>
<_><internalNodes>0 -1 328 1.928461e-03</internalNodes><leafValues>-0.08970 0.05768</leafValues></_>
<_><internalNodes>0 -1 74 -1.237861e-02</internalNodes><leafValues>0.06329 -0.06928</leafValues></_>
<_><internalNodes>0 -1 165 -2.372405e-02</internalNodes><leafValues>-0.34691 0.01187</leafValues></_>
<_><internalNodes>0 -1 88 -6.431413e-04</internalNodes><leafValues>0.05834 -0.08974</leafValues></_>
<_><internalNodes>0 -1 304 -2.162474e-01</internalNodes><leafValues>0.31390 -0.01507</leafValues></_>
<_><internalNodes>0 -1 348 -7.325225e-02</internalNodes><leafValues>-0.14302 0.03875</leafValues></_>
<_><internalNodes>0 -1 126 -1.801758e-02</internalNodes><leafValues>-0.22010 0.02142</leafValues></_>
<_><internalNodes>0 -1 246 2.153119e-01</internalNodes><leafValues>-0.01498 0.30063</leafValues></_>
<_><internalNodes>0 -1 222 1.092445e-01</internalNodes><leafValues>0.01278 -0.41327</leafValues></_>
<_><internalNodes>0 -1 59 3.029811e-03</internalNodes><leafValues>-0.12073 0.03811</leafValues></_>
<_><internalNodes>0 -1 382 8.501349e-03</internalNodes><leafValues>-0.02601 0.17381</leafValues></_>
<_><internalNodes>0 -1 196 -9.122828e-04</internalNodes><leafValues>0.13605 -0.03388</leafValues></_>
<_><internalNodes>0 -1 407 -1.824971e-03</internalNodes><leafValues>-0.25061 0.02208</leafValues></_>
<_><internalNodes>0 -1 31 9.116693e-01</internalNodes><leafValues>0.01424 -0.30629</leafValues></_>
<_><internalNodes>0 -1 91 1.232990e-02</internalNodes><leafValues>-0.07647 0.06867</leafValues></_>
<_><internalNodes>0 -1 255 -1.182689e-01</internalNodes><leafValues>0.17482 -0.02226</leafValues></_>
<_><internalNodes>0 -1 201 -2.259919e-03</internalNodes><leafValues>0.04561 -0.11040</leafValues></_>
<_><internalNodes>0 -1 334 1.104596e-01</internalNodes><leafValues>0.01023 -0.50209</leafValues></_>
<_><internalNodes>0 -1 114 7.770089e-01</internalNodes><leafValues>-0.01519 0.38930</leafValues></_>
<_><internalNodes>0 -1 82 -1.857463e-03</internalNodes><leafValues>0.02228 -0.18029</leafValues></_>
<_><internalNodes>0 -1 315 -2.081876e-03</internalNodes><leafValues>0.06502 -0.06992</leafValues></_>
<_><internalNodes>0 -1 127 1.422538e-03</internalNodes><leafValues>0.22892 -0.02080</leafValues></_>
<_><internalNodes>0 -1 394 1.537268e-03</internalNodes><leafValues>0.03168 -0.15704</leafValues></_>
<_><internalNodes>0 -1 344 1.746241e-02</internalNodes><leafValues>-0.03607 0.13964</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.78592</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 288 1.350673e+00</internalNodes><leafValues>-0.16890 0.29043</leafValues></_>
<_><internalNodes>0 -1 190 -1.545208e-02</internalNodes><leafValues>0.13609 -0.12197</leafValues></_>
<_><internalNodes>0 -1 410 1.875324e+00</internalNodes><leafValues>-0.03384 0.34353</leafValues></_>
<_><internalNodes>0 -1 368 1.016530e-02</internalNodes><leafValues>-0.11651 0.08010</leafValues></_>
<_><internalNodes>0 -1 156 1.953647e-02</internalNodes><leafValues>-0.13493 0.05779</leafValues></_>
<_><internalNodes>0 -1 177 7.998385e-04</internalNodes><leafValues>0.05845 -0.16424</leafValues></_>
<_><internalNodes>0 -1 169 1.450733e-02</internalNodes><leafValues>-0.10308 0.06479</leafValues></_>
<_><internalNodes>0 -1 65 6.150482e-03</internalNodes><leafValues>0.03294 -0.21706</leafValues></_>
<_><internalNodes>0 -1 56 1.791573e-02</internalNodes><leafValues>-0.03259 0.22246</leafValues></_>
<_><internalNodes>0 -1 233 -2.011548e-04</internalNodes><leafValues>0.07740 -0.09802</leafValues></_>
<_><internalNodes>0 -1 251 1.190225e-01</internalNodes><leafValues>-0.05117 0.14863</leafValues></_>
<_><internalNodes>0 -1 18 -2.553133e-01</internalNodes><leafValues>0.28977 -0.02773</leafValues></_>
<_><internalNodes>0 -1 214 6.865533e-01</internalNodes><leafValues>-0.05242 0.15828</leafValues></_>
<_><internalNodes>0 -1 224 1.671397e-01</internalNodes><leafValues>0.02063 -0.42704</leafValues></_>
<_><internalNodes>0 -1 142 2.513841e-01</internalNodes><leafValues>-0.02683 0.26121</leafValues></_>
<_><internalNodes>0 -1 377 -2.771562e-03</internalNodes><leafValues>0.22198 -0.03008</leafValues></_>
<_><internalNodes>0 -1 345 2.632270e-02</internalNodes><leafValues>-0.49984 0.01367</leafValues></_>
<_><internalNodes>0 -1 78 9.614040e-02</internalNodes><leafValues>-0.14419 0.04523</leafValues></_>
<_><internalNodes>0 -1 278 -3.128922e-03</internalNodes><leafValues>0.03833 -0.16984</leafValues></_>
<_><internalNodes>0 -1 385 8.004113e-03</internalNodes><leafValues>0.04620 -0.13370</leafValues></_>
<_><internalNodes>0 -1 38 1.582540e-01</internalNodes><leafValues>0.00900 -0.62055</leafValues></_>
<_><internalNodes>0 -1 352 -2.803126e-02</internalNodes><leafValues>0.17744 -0.03295</leafValues></_>
<_><internalNodes>0 -1 20 2.233531e-01</internalNodes><leafValues>-0.04112 0.18387</leafValues></_>
<_><internalNodes>0 -1 217 -3.139269e-01</internalNodes><leafValues>0.22942 -0.02349</leafValues></_>
<_><internalNodes>0 -1 100 -6.008405e-02</internalNodes><leafValues>0.05889 -0.10407</leafValues></_>
<_><internalNodes>0 -1 284 -3.710028e-04</internalNodes><leafValues>-0.23166 0.02995</leafValues></_>
<_><internalNodes>0 -1 79 -1.547550e-02</internalNodes><leafValues>0.26199 -0.02213</leafValues></_>
<_><internalNodes>0 -1 140 -1.314826e-02</internalNodes><leafValues>-0.60282 0.00968</leafValues></_>
<_><internalNodes>0 -1 51 -4.395475e-04</internalNodes><leafValues>0.05894 -0.09354</leafValues></_>
<_><internalNodes>0 -1 416 6.179679e-01</internalNodes><leafValues>-0.15991 0.03647</leafValues></_>
<_><internalNodes>0 -1 201 -3.405516e-02</internalNodes><leafValues>-0.36071 0.01573</leafValues></_>
<_><internalNodes>0 -1 67 9.909624e-03</internalNodes><leafValues>0.02560 -0.25206</leafValues></_>
<_><internalNodes>0 -1 336 1.419309e-02</internalNodes><leafValues>0.02599 -0.22059</leafValues></_>
<_><internalNodes>0 -1 215 -6.450934e-04</internalNodes><leafValues>0.05477 -0.08545</leafValues></_>
<_><internalNodes>0 -1 141 -4.633936e-03</internalNodes><leafValues>-0.30767 0.01710</leafValues></_>
<_><internalNodes>0 -1 282 -5.961489e-05</internalNodes><leafValues>0.29829 -0.01947</leafValues></_>
<_><internalNodes>0 -1 303 6.337125e-04</internalNodes><leafValues>0.05421 -0.08540</leafValues></_>
<_><internalNodes>0 -1 373 1.170332e-01</internalNodes><leafValues>-0.03890 0.11461</leafValues></_>
<_><internalNodes>0 -1 413 -3.730499e-03</internalNodes><leafValues>-0.21491 0.01876</leafValues></_>
<_><internalNodes>0 -1 343 9.946389e-02</internalNodes><leafValues>0.00868 -0.46929</leafValues></_>
<_><internalNodes>0 -1 293 4.768916e-02</internalNodes><leafValues>-0.03044 0.17792</leafValues></_>
<_><internalNodes>0 -1 148 2.141721e-03</internalNodes><leafValues>-0.13497 0.03569</leafValues></_>
<_><internalNodes>0 -1 86 9.845285e-02</internalNodes><leafValues>0.01258 -0.36744</leafValues></_>
<_><internalNodes>0 -1 42 -2.280557e-02</internalNodes><leafValues>-0.18699 0.02125</leafValues></_>
<_><internalNodes>0 -1 259 1.218681e+00</internalNodes><leafValues>0.01343 -0.39152</leafValues></_>
<_><internalNodes>0 -1 15 6.051682e-02</internalNodes><leafValues>-0.02729 0.17802</leafValues></_>
<_><internalNodes>0 -1 230 -1.114619e-02</internalNodes><leafValues>-0.20565 0.02961</leafValues></_>
<_><internalNodes>0 -1 287 6.106080e-02</internalNodes><leafValues>-0.07862 0.06488</leafValues></_>
<_><internalNodes>0 -1 59 2.512971e-03</internalNodes><leafValues>-0.14314 0.03910</leafValues></_>
<_><internalNodes>0 -1 407 -3.032002e-03</internalNodes><leafValues>-0.38399 0.01225</leafValues></_>
<_><internalNodes>0 -1 184 9.607159e-02</internalNodes><leafValues>0.01835 -0.23619</leafValues></_>
<_><internalNodes>0 -1 61 1.915754e-01</internalNodes><leafValues>-0.03302 0.14077</leafValues></_>
<_><internalNodes>0 -1 153 5.922105e-02</internalNodes><leafValues>-0.04702 0.11137</leafValues></_>
<_><internalNodes>0 -1 162 -1.310718e-03</internalNodes><leafValues>0.16289 -0.02686</leafValues></_>
<_><internalNodes>0 -1 286 -2.013897e-01</internalNodes><leafValues>0.27187 -0.01396</leafValues></_>
<_><internalNodes>0 -1 27 1.189531e-01</internalNodes><leafValues>-0.04294 0.11616</leafValues></_>
<_><internalNodes>0 -1 427 -4.577660e-05</internalNodes><leafValues>0.04747 -0.08516</leafValues></_>
<_><internalNodes>0 -1 338 9.837077e-03</internalNodes><leafValues>-0.10966 0.04097</leafValues></_>
<_><internalNodes>0 -1 383 -1.080881e-02</internalNodes><leafValues>0.04200 -0.11913</leafValues></_>
<_><internalNodes>0 -1 25 9.710005e-02</internalNodes><leafValues>0.03306 -0.15335</leafValues></_>
<_><internalNodes>0 -1 324 5.151186e-03</internalNodes><leafValues>0.01207 -0.34723</leafValues></_>
<_><internalNodes>0 -1 322 4.136254e-01</internalNodes><leafValues>-0.03242 0.13928</leafValues></_>
<_><internalNodes>0 -1 332 -3.860142e-03</internalNodes><leafValues>0.29829 -0.01944</leafValues></_>
<_><internalNodes>0 -1 333 1.434042e-03</internalNodes><leafValues>0.02973 -0.20333</leafValues></_>
<_><internalNodes>0 -1 296 8.262508e-04</internalNodes><leafValues>-0.12350 0.03359</leafValues></_>
<_><internalNodes>0 -1 347 1.332835e-02</internalNodes><leafValues>0.01386 -0.30875</leafValues></_>
<_><internalNodes>0 -1 227 6.557903e-04</internalNodes><leafValues>0.05335 -0.08392</leafValues></_>
<_><internalNodes>0 -1 112 4.372609e-04</internalNodes><leafValues>0.03623 -0.12360</leafValues></_>
<_><internalNodes>0 -1 360 -2.082648e-03</internalNodes><leafValues>0.16199 -0.02479</leafValues></_>
<_><internalNodes>0 -1 0 5.065210e-04</internalNodes><leafValues>-0.07697 0.06599</leafValues></_>
<_><internalNodes>0 -1 175 3.515170e-05</internalNodes><leafValues>-0.05734 0.07160</leafValues></_>
<_><internalNodes>0 -1 18 -2.904805e-01</internalNodes><leafValues>0.34758 -0.01108</leafValues></_>
<_><internalNodes>0 -1 327 4.274645e-01</internalNodes><leafValues>0.01181 -0.37296</leafValues></_>
<_><internalNodes>0 -1 411 1.096923e-02</internalNodes><leafValues>-0.06412 0.06487</leafValues></_>
<_><internalNodes>0 -1 110 -9.094321e-02</internalNodes><leafValues>0.14648 -0.02913</leafValues></_>
</weakClassifiers></_>
</stages><features>
<_><rects><_>1 0 8 2 -1.</_><_>1 1 8 1 2.</_></rects></_>
<_><rects><_>10 0 9 21 -1.</_><_>13 7 3 7 9.</_></rects></_>
<_><rects><_>2 9 10 14 -1.</_><_>2 9 5 7 2.</_><_>7 16 5 7 2.</_></rects></_>
<_><rects><_>0 0 21 24 -1.</_><_>7 8 7 8 9.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>0 7 24 8 -1.</_><_>0 11 24 4 2.</_></rects></_>
<_><rects><_>16 12 6 12 -1.</_><_>16 12 3 6 2.</_><_>19 18 3 6 2.</_></rects></_>
<_><rects><_>6 10 12 12 -1.</_><_>10 14 4 4 9.</_></rects></_>
<_><rects><_>0 8 6 15 -1.</_><_>2 8 2 15 3.</_></rects></_>
<_><rects><_>18 1 2 18 -1.</_><_>19 1 1 18 2.</_></rects></_>
<_><rects><_>6 9 13 12 -1.</_><_>6 15 13 6 2.</_></rects></_>
<_><rects><_>18 0 6 7 -1.</_><_>21 0 3 7 2.</_></rects></_>
<_><rects><_>4 6 12 15 -1.</_><_>8 11 4 5 9.</_></rects></_>
<_><rects><_>21 0 3 22 -1.</_><_>22 0 1 22 3.</_></rects></_>
<_><rects><_>12 7 9 15 -1.</_><_>15 12 3 5 9.</_></rects></_>
<_><rects><_>9 8 6 9 -1.</_><_>11 11 2 3 9.</_></rects></_>
<_><rects><_>2 0 22 6 -1.</_><_>2 3 22 3 2.</_></rects></_>
<_><rects><_>4 1 10 22 -1.</_><_>9 1 5 22 2.</_></rects></_>
<_><rects><_>5 10 11 12 -1.</_><_>5 16 11 6 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>0 4 21 6 -1.</_><_>7 6 7 2 9.</_></rects></_>
<_><rects><_>3 2 18 21 -1.</_><_>9 9 6 7 9.</_></rects></_>
<_><rects><_>2 6 12 15 -1.</_><_>6 11 4 5 9.</_></rects></_>
<_><rects><_>10 1 2 6 -1.</_><_>10 4 2 3 2.</_></rects></_>
<_><rects><_>3 7 15 2 -1.</_><_>8 7 5 2 3.</_></rects></_>
<_><rects><_>1 0 12 24 -1.</_><_>1 0 6 12 2.</_><_>7 12 6 12 2.</_></rects></_>
<_><rects><_>10 6 2 12 -1.</_><_>10 6 1 6 2.</_><_>11 12 1 6 2.</_></rects></_>
<_><rects><_>12 5 7 15 -1.</_><_>12 10 7 5 3.</_></rects></_>
<_><rects><_>6 3 14 20 -1.</_><_>6 3 7 10 2.</_><_>13 13 7 10 2.</_></rects></_>
<_><rects><_>5 5 12 10 -1.</_><_>9 5 4 10 3.</_></rects></_>
<_><rects><_>1 4 22 12 -1.</_><_>1 10 22 6 2.</_></rects></_>
<_><rects><_>2 5 21 15 -1.</_><_>9 10 7 5 9.</_></rects></_>
<_><rects><_>0 8 6 12 -1.</_><_>3 8 3 12 2.</_></rects></_>
<_><rects><_>20 11 3 6 -1.</_><_>21 13 1 2 9.</_></rects></_>
<_><rects><_>6 0 15 12 -1.</_><_>11 4 5 4 9.</_></rects></_>
<_><rects><_>0 0 24 2 -1.</_><_>0 1 24 1 2.</_></rects></_>
<_><rects><_>10 0 13 24 -1.</_><_>10 8 13 8 3.</_></rects></_>
<_><rects><_>8 0 12 15 -1.</_><_>12 5 4 5 9.</_></rects></_>
<_><rects><_>2 19 18 5 -1.</_><_>8 19 6 5 3.</_></rects></_>
<_><rects><_>0 8 24 9 -1.</_><_>8 11 8 3 9.</_></rects></_>
<_><rects><_>16 6 3 17 -1.</_><_>17 6 1 17 3.</_></rects></_>
<_><rects><_>1 5 19 12 -1.</_><_>1 9 19 4 3.</_></rects></_>
<_><rects><_>10 7 14 16 -1.</_><_>10 7 7 8 2.</_><_>17 15 7 8 2.</_></rects></_>
<_><rects><_>4 4 18 9 -1.</_><_>10 7 6 3 9.</_></rects></_>
<_><rects><_>2 0 16 2 -1.</_><_>2 1 16 1 2.</_></rects></_>
<_><rects><_>1 0 21 24 -1.</_><_>8 8 7 8 9.</_></rects></_>
<_><rects><_>0 0 24 21 -1.</_><_>0 7 24 7 3.</_></rects></_>
<_><rects><_>5 9 10 4 -1.</_><_>5 9 5 2 2.</_><_>10 11 5 2 2.</_></rects></_>
<_><rects><_>1 0 21 24 -1.</_><_>8 8 7 8 9.</_></rects></_>
<_><rects><_>1 0 5 4 -1.</_><_>1 2 5 2 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>21 18 3 4 -1.</_><_>21 20 3 2 2.</_></rects></_>
<_><rects><_>3 2 1 18 -1.</_><_>3 8 1 6 3.</_></rects></_>
<_><rects><_>0 10 6 9 -1.</_><_>2 13 2 3 9.</_></rects></_>
<_><rects><_>4 5 18 15 -1.</_><_>10 10 6 5 9.</_></rects></_>
<_><rects><_>0 4 6 19 -1.</_><_>2 4 2 19 3.</_></rects></_>
<_><rects><_>10 4 4 16 -1.</_><_>10 4 2 8 2.</_><_>12 12 2 8 2.</_></rects></_>
<_><rects><_>4 22 6 2 -1.</_><_>4 23 6 1 2.</_></rects></_>
<_><rects><_>1 12 6 2 -1.</_><_>4 12 3 2 2.</_></rects></_>
<_><rects><_>1 4 20 2 -1.</_><_>1 5 20 1 2.</_></rects></_>
<_><rects><_>2 0 2 2 -1.</_><_>2 0 1 1 2.</_><_>3 1 1 1 2.</_></rects></_>
<_><rects><_>9 2 12 12 -1.</_><_>13 6 4 4 9.</_></rects></_>
<_><rects><_>6 13 12 9 -1.</_><_>10 16 4 3 9.</_></rects></_>
<_><rects><_>0 4 1 2 -1.</_><_>0 5 1 1 2.</_></rects></_>
<_><rects><_>8 9 15 15 -1.</_><_>8 14 15 5 3.</_></rects></_>
<_><rects><_>14 18 6 6 -1.</_><_>14 20 6 2 3.</_></rects></_>
<_><rects><_>1 9 23 15 -1.</_><_>1 14 23 5 3.</_></rects></_>
<_><rects><_>0 9 6 12 -1.</_><_>2 9 2 12 3.</_></rects></_>
<_><rects><_>1 1 21 21 -1.</_><_>8 8 7 7 9.</_></rects></_>
<_><rects><_>2 2 22 4 -1.</_><_>2 4 22 2 2.</_></rects></_>
<_><rects><_>2 8 6 5 -1.</_><_>4 8 2 5 3.</_></rects></_>
<_><rects><_>6 9 10 9 -1.</_><_>6 12 10 3 3.</_></rects></_>
<_><rects><_>1 7 3 11 -1.</_><_>2 7 1 11 3.</_></rects></_>
<_><rects><_>0 15 3 9 -1.</_><_>0 18 3 3 3.</_></rects></_>
<_><rects><_>18 1 6 9 -1.</_><_>21 1 3 9 2.</_></rects></_>
<_><rects><_>7 18 5 6 -1.</_><_>7 20 5 2 3.</_></rects></_>
<_><rects><_>2 0 15 12 -1.</_><_>7 4 5 4 9.</_></rects></_>
<_><rects><_>21 2 3 3 -1.</_><_>22 3 1 1 9.</_></rects></_>
<_><rects><_>1 2 23 10 -1.</_><_>1 7 23 5 2.</_></rects></_>
<_><rects><_>8 6 12 3 -1.</_><_>12 6 4 3 3.</_></rects></_>
<_><rects><_>3 0 18 24 -1.</_><_>9 8 6 8 9.</_></rects></_>
<_><rects><_>3 21 21 3 -1.</_><_>10 22 7 1 9.</_></rects></_>
<_><rects><_>8 12 14 1 -1.</_><_>15 12 7 1 2.</_></rects></_>
<_><rects><_>1 20 10 3 -1.</_><_>1 21 10 1 3.</_></rects></_>
<_><rects><_>9 18 12 6 -1.</_><_>15 18 6 6 2.</_></rects></_>
<_><rects><_>21 10 3 13 -1.</_><_>22 10 1 13 3.</_></rects></_>
<_><rects><_>3 0 18 3 -1.</_><_>9 1 6 1 9.</_></rects></_>
<_><rects><_>2 9 21 15 -1.</_><_>9 14 7 5 9.</_></rects></_>
<_><rects><_>1 20 3 4 -1.</_><_>1 22 3 2 2.</_></rects></_>
<_><rects><_>18 4 3 19 -1.</_><_>19 4 1 19 3.</_></rects></_>
<_><rects><_>19 11 4 4 -1.</_><_>19 11 2 2 2.</_><_>21 13 2 2 2.</_></rects></_>
<_><rects><_>6 9 18 1 -1.</_><_>12 9 6 1 3.</_></rects></_>
<_><rects><_>9 9 6 9 -1.</_><_>11 9 2 9 3.</_></rects></_>
<_><rects><_>0 2 3 15 -1.</_><_>1 2 1 15 3.</_></rects></_>
<_><rects><_>16 7 6 4 -1.</_><_>19 7 3 4 2.</_></rects></_>
<_><rects><_>22 5 2 18 -1.</_><_>22 11 2 6 3.</_></rects></_>
<_><rects><_>4 0 14 2 -1.</_><_>4 0 7 1 2.</_><_>11 1 7 1 2.</_></rects></_>
<_><rects><_>6 8 12 9 -1.</_><_>10 11 4 3 9.</_></rects></_>
<_><rects><_>7 7 12 8 -1.</_><_>7 7 6 4 2.</_><_>13 11 6 4 2.</_></rects></_>
<_><rects><_>7 2 9 9 -1.</_><_>10 5 3 3 9.</_></rects></_>
<_><rects><_>16 2 8 21 -1.</_><_>20 2 4 21 2.</_></rects></_>
<_><rects><_>6 0 17 6 -1.</_><_>6 3 17 3 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>19 1 3 8 -1.</_><_>19 5 3 4 2.</_></rects></_>
<_><rects><_>9 19 2 3 -1.</_><_>9 20 2 1 3.</_></rects></_>
<_><rects><_>1 2 3 21 -1.</_><_>2 9 1 7 9.</_></rects></_>
<_><rects><_>4 0 18 24 -1.</_><_>10 8 6 8 9.</_></rects></_>
<_><rects><_>9 7 6 15 -1.</_><_>11 12 2 5 9.</_></rects></_>
<_><rects><_>1 0 10 24 -1.</_><_>1 0 5 12 2.</_><_>6 12 5 12 2.</_></rects></_>
<_><rects><_>6 0 12 24 -1.</_><_>10 8 4 8 9.</_></rects></_>
<_><rects><_>4 6 16 12 -1.</_><_>4 6 8 6 2.</_><_>12 12 8 6 2.</_></rects></_>
<_><rects><_>12 11 6 6 -1.</_><_>14 11 2 6 3.</_></rects></_>
<_><rects><_>7 21 3 3 -1.</_><_>8 21 1 3 3.</_></rects></_>
<_><rects><_>7 0 9 24 -1.</_><_>7 12 9 12 2.</_></rects></_>
<_><rects><_>1 3 21 19 -1.</_><_>8 3 7 19 3.</_></rects></_>
<_><rects><_>3 0 18 21 -1.</_><_>9 7 6 7 9.</_></rects></_>
<_><rects><_>6 4 9 15 -1.</_><_>9 9 3 5 9.</_></rects></_>
<_><rects><_>1 11 20 4 -1.</_><_>1 11 10 2 2.</_><_>11 13 10 2 2.</_></rects></_>
<_><rects><_>19 3 2 9 -1.</_><_>20 3 1 9 2.</_></rects></_>
<_><rects><_>2 6 11 18 -1.</_><_>2 15 11 9 2.</_></rects></_>
<_><rects><_>3 2 21 21 -1.</_><_>10 9 7 7 9.</_></rects></_>
<_><rects><_>18 3 6 20 -1.</_><_>20 3 2 20 3.</_></rects></_>
<_><rects><_>1 11 21 3 -1.</_><_>8 11 7 3 3.</_></rects></_>
<_><rects><_>15 5 1 12 -1.</_><_>15 9 1 4 3.</_></rects></_>
<_><rects><_>11 22 12 2 -1.</_><_>17 22 6 2 2.</_></rects></_>
<_><rects><_>2 4 3 17 -1.</_><_>3 4 1 17 3.</_></rects></_>
<_><rects><_>13 20 6 4 -1.</_><_>16 20 3 4 2.</_></rects></_>
<_><rects><_>7 5 6 12 -1.</_><_>9 9 2 4 9.</_></rects></_>
<_><rects><_>8 20 16 4 -1.</_><_>16 20 8 4 2.</_></rects></_>
<_><rects><_>0 2 24 6 -1.</_><_>0 5 24 3 2.</_></rects></_>
<_><rects><_>2 0 11 8 -1.</_><_>2 4 11 4 2.</_></rects></_>
<_><rects><_>7 12 10 4 -1.</_><_>7 14 10 2 2.</_></rects></_>
<_><rects><_>3 2 12 12 -1.</_><_>7 6 4 4 9.</_></rects></_>
<_><rects><_>2 21 21 2 -1.</_><_>9 21 7 2 3.</_></rects></_>
<_><rects><_>1 0 22 24 -1.</_><_>1 12 22 12 2.</_></rects></_>
<_><rects><_>1 8 21 9 -1.</_><_>8 11 7 3 9.</_></rects></_>
<_><rects><_>5 9 17 14 -1.</_><_>5 16 17 7 2.</_></rects></_>
<_><rects><_>0 9 24 6 -1.</_><_>8 11 8 2 9.</_></rects></_>
<_><rects><_>15 0 8 9 -1.</_><_>19 0 4 9 2.</_></rects></_>
<_><rects><_>4 14 15 6 -1.</_><_>9 16 5 2 9.</_></rects></_>
<_><rects><_>12 13 1 6 -1.</_><_>12 16 1 3 2.</_></rects></_>
<_><rects><_>2 0 3 12 -1.</_><_>3 0 1 12 3.</_></rects></_>
<_><rects><_>5 11 12 12 -1.</_><_>9 15 4 4 9.</_></rects></_>
<_><rects><_>1 20 21 4 -1.</_><_>1 22 21 2 2.</_></rects></_>
<_><rects><_>2 1 20 22 -1.</_><_>2 12 20 11 2.</_></rects></_>
<_><rects><_>9 22 3 2 -1.</_><_>10 22 1 2 3.</_></rects></_>
<_><rects><_>6 0 4 4 -1.</_><_>6 0 2 2 2.</_><_>8 2 2 2 2.</_></rects></_>
<_><rects><_>12 20 9 3 -1.</_><_>15 21 3 1 9.</_></rects></_>
<_><rects><_>0 11 20 1 -1.</_><_>10 11 10 1 2.</_></rects></_>
<_><rects><_>0 1 24 18 -1.</_><_>0 7 24 6 3.</_></rects></_>
<_><rects><_>9 8 3 15 -1.</_><_>10 13 1 5 9.</_></rects></_>
<_><rects><_>3 4 2 18 -1.</_><_>4 4 1 18 2.</_></rects></_>
<_><rects><_>0 16 13 8 -1.</_><_>0 20 13 4 2.</_></rects></_>
<_><rects><_>2 5 20 12 -1.</_><_>2 5 10 6 2.</_><_>12 11 10 6 2.</_></rects></_>
<_><rects><_>0 1 24 21 -1.</_><_>8 8 8 7 9.</_></rects></_>
<_><rects><_>0 0 8 9 -1.</_><_>0 3 8 3 3.</_></rects></_>
<_><rects><_>0 1 6 23 -1.</_><_>3 1 3 23 2.</_></rects></_>
<_><rects><_>3 10 8 14 -1.</_><_>3 10 4 7 2.</_><_>7 17 4 7 2.</_></rects></_>
<_><rects><_>1 1 2 17 -1.</_><_>2 1 1 17 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>6 7 18 15 -1.</_><_>12 12 6 5 9.</_></rects></_>
<_><rects><_>0 10 18 2 -1.</_><_>0 11 18 1 2.</_></rects></_>
<_><rects><_>11 11 6 5 -1.</_><_>13 11 2 5 3.</_></rects></_>
<_><rects><_>1 7 18 9 -1.</_><_>7 10 6 3 9.</_></rects></_>
<_><rects><_>4 9 18 6 -1.</_><_>10 11 6 2 9.</_></rects></_>
<_><rects><_>0 21 24 2 -1.</_><_>0 22 24 1 2.</_></rects></_>
<_><rects><_>0 12 14 6 -1.</_><_>7 12 7 6 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>3 0 21 24 -1.</_><_>3 12 21 12 2.</_></rects></_>
<_><rects><_>14 6 10 16 -1.</_><_>14 6 5 8 2.</_><_>19 14 5 8 2.</_></rects></_>
<_><rects><_>17 8 1 2 -1.</_><_>17 9 1 1 2.</_></rects></_>
<_><rects><_>0 20 23 2 -1.</_><_>0 21 23 1 2.</_></rects></_>
<_><rects><_>16 2 6 6 -1.</_><_>18 4 2 2 9.</_></rects></_>
<_><rects><_>3 3 18 18 -1.</_><_>9 9 6 6 9.</_></rects></_>
<_><rects><_>9 0 6 24 -1.</_><_>9 8 6 8 3.</_></rects></_>
<_><rects><_>4 2 2 2 -1.</_><_>4 2 1 1 2.</_><_>5 3 1 1 2.</_></rects></_>
<_><rects><_>10 11 4 6 -1.</_><_>10 13 4 2 3.</_></rects></_>
<_><rects><_>21 0 3 24 -1.</_><_>22 0 1 24 3.</_></rects></_>
<_><rects><_>8 0 6 24 -1.</_><_>8 8 6 8 3.</_></rects></_>
<_><rects><_>1 2 21 18 -1.</_><_>8 8 7 6 9.</_></rects></_>
<_><rects><_>1 16 13 8 -1.</_><_>1 20 13 4 2.</_></rects></_>
<_><rects><_>0 10 24 3 -1.</_><_>8 10 8 3 3.</_></rects></_>
<_><rects><_>2 3 21 18 -1.</_><_>9 9 7 6 9.</_></rects></_>
<_><rects><_>10 0 3 24 -1.</_><_>11 8 1 8 9.</_></rects></_>
<_><rects><_>10 5 14 14 -1.</_><_>10 5 7 7 2.</_><_>17 12 7 7 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>7 8 12 16 -1.</_><_>7 16 12 8 2.</_></rects></_>
<_><rects><_>13 8 9 12 -1.</_><_>16 12 3 4 9.</_></rects></_>
<_><rects><_>19 0 5 24 -1.</_><_>19 8 5 8 3.</_></rects></_>
<_><rects><_>0 9 6 6 -1.</_><_>3 9 3 6 2.</_></rects></_>
<_><rects><_>9 20 14 4 -1.</_><_>9 22 14 2 2.</_></rects></_>
<_><rects><_>4 11 18 12 -1.</_><_>10 15 6 4 9.</_></rects></_>
<_><rects><_>1 11 8 2 -1.</_><_>5 11 4 2 2.</_></rects></_>
<_><rects><_>3 3 18 8 -1.</_><_>9 3 6 8 3.</_></rects></_>
<_><rects><_>0 6 21 18 -1.</_><_>7 12 7 6 9.</_></rects></_>
<_><rects><_>6 1 15 15 -1.</_><_>11 6 5 5 9.</_></rects></_>
<_><rects><_>11 14 2 3 -1.</_><_>12 14 1 3 2.</_></rects></_>
<_><rects><_>3 7 18 12 -1.</_><_>3 7 9 6 2.</_><_>12 13 9 6 2.</_></rects></_>
<_><rects><_>3 17 2 6 -1.</_><_>3 19 2 2 3.</_></rects></_>
<_><rects><_>0 5 24 2 -1.</_><_>0 6 24 1 2.</_></rects></_>
<_><rects><_>3 9 9 15 -1.</_><_>6 14 3 5 9.</_></rects></_>
<_><rects><_>15 19 9 4 -1.</_><_>15 21 9 2 2.</_></rects></_>
<_><rects><_>18 8 2 16 -1.</_><_>18 8 1 8 2.</_><_>19 16 1 8 2.</_></rects></_>
<_><rects><_>0 3 24 18 -1.</_><_>8 9 8 6 9.</_></rects></_>
<_><rects><_>0 1 6 18 -1.</_><_>0 7 6 6 3.</_></rects></_>
<_><rects><_>3 7 18 12 -1.</_><_>9 11 6 4 9.</_></rects></_>
<_><rects><_>18 6 2 18 -1.</_><_>18 6 1 9 2.</_><_>19 15 1 9 2.</_></rects></_>
<_><rects><_>1 3 18 15 -1.</_><_>7 8 6 5 9.</_></rects></_>
<_><rects><_>1 2 23 3 -1.</_><_>1 3 23 1 3.</_></rects></_>
<_><rects><_>11 0 12 24 -1.</_><_>11 0 6 12 2.</_><_>17 12 6 12 2.</_></rects></_>
<_><rects><_>19 8 2 4 -1.</_><_>20 8 1 4 2.</_></rects></_>
<_><rects><_>11 23 8 1 -1.</_><_>15 23 4 1 2.</_></rects></_>
<_><rects><_>5 8 2 12 -1.</_><_>5 8 1 6 2.</_><_>6 14 1 6 2.</_></rects></_>
<_><rects><_>3 2 18 19 -1.</_><_>9 2 6 19 3.</_></rects></_>
<_><rects><_>0 2 24 19 -1.</_><_>8 2 8 19 3.</_></rects></_>
<_><rects><_>2 22 7 2 -1.</_><_>2 23 7 1 2.</_></rects></_>
<_><rects><_>18 5 6 15 -1.</_><_>21 5 3 15 2.</_></rects></_>
<_><rects><_>7 8 9 16 -1.</_><_>7 16 9 8 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>6 6 12 10 -1.</_><_>10 6 4 10 3.</_></rects></_>
<_><rects><_>14 21 4 2 -1.</_><_>14 22 4 1 2.</_></rects></_>
<_><rects><_>3 6 18 9 -1.</_><_>9 9 6 3 9.</_></rects></_>
<_><rects><_>10 2 14 16 -1.</_><_>10 2 7 8 2.</_><_>17 10 7 8 2.</_></rects></_>
<_><rects><_>6 11 18 12 -1.</_><_>12 15 6 4 9.</_></rects></_>
<_><rects><_>1 10 21 3 -1.</_><_>8 11 7 1 9.</_></rects></_>
<_><rects><_>6 6 12 18 -1.</_><_>10 12 4 6 9.</_></rects></_>
<_><rects><_>6 3 12 13 -1.</_><_>10 3 4 13 3.</_></rects></_>
<_><rects><_>3 18 3 6 -1.</_><_>4 20 1 2 9.</_></rects></_>
<_><rects><_>5 17 15 6 -1.</_><_>5 20 15 3 2.</_></rects></_>
<_><rects><_>2 2 21 21 -1.</_><_>9 9 7 7 9.</_></rects></_>
<_><rects><_>0 0 1 24 -1.</_><_>0 8 1 8 3.</_></rects></_>
<_><rects><_>0 4 2 17 -1.</_><_>1 4 1 17 2.</_></rects></_>
<_><rects><_>5 6 12 13 -1.</_><_>9 6 4 13 3.</_></rects></_>
<_><rects><_>2 19 2 2 -1.</_><_>2 20 2 1 2.</_></rects></_>
<_><rects><_>1 2 6 21 -1.</_><_>3 2 2 21 3.</_></rects></_>
<_><rects><_>7 4 12 14 -1.</_><_>7 4 6 7 2.</_><_>13 11 6 7 2.</_></rects></_>
<_><rects><_>0 7 6 10 -1.</_><_>3 7 3 10 2.</_></rects></_>
<_><rects><_>0 3 1 10 -1.</_><_>0 8 1 5 2.</_></rects></_>
<_><rects><_>9 3 14 2 -1.</_><_>9 4 14 1 2.</_></rects></_>
<_><rects><_>8 1 15 12 -1.</_><_>13 5 5 4 9.</_></rects></_>
<_><rects><_>19 0 3 21 -1.</_><_>20 0 1 21 3.</_></rects></_>
<_><rects><_>0 2 3 18 -1.</_><_>0 8 3 6 3.</_></rects></_>
<_><rects><_>0 6 24 9 -1.</_><_>0 9 24 3 3.</_></rects></_>
<_><rects><_>2 0 18 15 -1.</_><_>8 5 6 5 9.</_></rects></_>
<_><rects><_>0 0 12 22 -1.</_><_>0 0 6 11 2.</_><_>6 11 6 11 2.</_></rects></_>
<_><rects><_>2 18 14 2 -1.</_><_>2 19 14 1 2.</_></rects></_>
<_><rects><_>6 4 12 12 -1.</_><_>10 4 4 12 3.</_></rects></_>
<_><rects><_>3 2 18 12 -1.</_><_>9 6 6 4 9.</_></rects></_>
<_><rects><_>1 2 3 15 -1.</_><_>2 7 1 5 9.</_></rects></_>
<_><rects><_>18 0 6 24 -1.</_><_>20 8 2 8 9.</_></rects></_>
<_><rects><_>0 12 24 4 -1.</_><_>0 14 24 2 2.</_></rects></_>
<_><rects><_>2 0 8 24 -1.</_><_>2 12 8 12 2.</_></rects></_>
<_><rects><_>7 0 9 24 -1.</_><_>10 8 3 8 9.</_></rects></_>
<_><rects><_>0 11 24 3 -1.</_><_>8 12 8 1 9.</_></rects></_>
<_><rects><_>18 13 2 5 -1.</_><_>19 13 1 5 2.</_></rects></_>
<_><rects><_>12 9 4 14 -1.</_><_>12 16 4 7 2.</_></rects></_>
<_><rects><_>0 0 18 21 -1.</_><_>6 7 6 7 9.</_></rects></_>
<_><rects><_>3 7 4 1 -1.</_><_>5 7 2 1 2.</_></rects></_>
<_><rects><_>0 6 24 12 -1.</_><_>8 10 8 4 9.</_></rects></_>
<_><rects><_>4 1 18 21 -1.</_><_>10 8 6 7 9.</_></rects></_>
<_><rects><_>7 0 9 10 -1.</_><_>7 5 9 5 2.</_></rects></_>
<_><rects><_>2 5 21 5 -1.</_><_>9 5 7 5 3.</_></rects></_>
<_><rects><_>20 17 4 3 -1.</_><_>20 18 4 1 3.</_></rects></_>
<_><rects><_>15 0 3 6 -1.</_><_>16 2 1 2 9.</_></rects></_>
<_><rects><_>16 14 8 9 -1.</_><_>20 14 4 9 2.</_></rects></_>
<_><rects><_>2 0 10 24 -1.</_><_>2 0 5 12 2.</_><_>7 12 5 12 2.</_></rects></_>
<_><rects><_>0 2 6 14 -1.</_><_>3 2 3 14 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>1 0 2 24 -1.</_><_>1 8 2 8 3.</_></rects></_>
<_><rects><_>6 8 18 6 -1.</_><_>12 10 6 2 9.</_></rects></_>
<_><rects><_>9 0 12 4 -1.</_><_>9 0 6 2 2.</_><_>15 2 6 2 2.</_></rects></_>
<_><rects><_>8 13 12 9 -1.</_><_>12 16 4 3 9.</_></rects></_>
<_><rects><_>1 7 16 16 -1.</_><_>1 7 8 8 2.</_><_>9 15 8 8 2.</_></rects></_>
<_><rects><_>0 6 24 1 -1.</_><_>8 6 8 1 3.</_></rects></_>
<_><rects><_>22 7 2 4 -1.</_><_>23 7 1 4 2.</_></rects></_>
<_><rects><_>18 11 6 3 -1.</_><_>21 11 3 3 2.</_></rects></_>
<_><rects><_>0 11 24 3 -1.</_><_>8 12 8 1 9.</_></rects></_>
<_><rects><_>13 5 4 12 -1.</_><_>13 5 2 6 2.</_><_>15 11 2 6 2.</_></rects></_>
<_><rects><_>12 18 6 4 -1.</_><_>12 20 6 2 2.</_></rects></_>
<_><rects><_>2 2 18 9 -1.</_><_>8 5 6 3 9.</_></rects></_>
<_><rects><_>11 18 9 6 -1.</_><_>14 20 3 2 9.</_></rects></_>
<_><rects><_>2 2 12 9 -1.</_><_>6 5 4 3 9.</_></rects></_>
<_><rects><_>6 10 12 5 -1.</_><_>10 10 4 5 3.</_></rects></_>
<_><rects><_>6 3 15 8 -1.</_><_>11 3 5 8 3.</_></rects></_>
<_><rects><_>20 7 3 1 -1.</_><_>21 7 1 1 3.</_></rects></_>
<_><rects><_>9 1 6 21 -1.</_><_>11 1 2 21 3.</_></rects></_>
<_><rects><_>11 1 8 22 -1.</_><_>15 1 4 22 2.</_></rects></_>
<_><rects><_>0 1 8 16 -1.</_><_>4 1 4 16 2.</_></rects></_>
<_><rects><_>1 0 21 24 -1.</_><_>8 8 7 8 9.</_></rects></_>
<_><rects><_>0 1 6 17 -1.</_><_>3 1 3 17 2.</_></rects></_>
<_><rects><_>2 18 10 4 -1.</_><_>2 20 10 2 2.</_></rects></_>
<_><rects><_>0 4 2 6 -1.</_><_>0 7 2 3 2.</_></rects></_>
<_><rects><_>0 3 24 18 -1.</_><_>8 9 8 6 9.</_></rects></_>
<_><rects><_>4 14 16 9 -1.</_><_>4 17 16 3 3.</_></rects></_>
<_><rects><_>0 10 24 6 -1.</_><_>8 12 8 2 9.</_></rects></_>
<_><rects><_>0 3 24 18 -1.</_><_>8 3 8 18 3.</_></rects></_>
<_><rects><_>2 6 2 15 -1.</_><_>3 6 1 15 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>0 11 22 6 -1.</_><_>0 14 22 3 2.</_></rects></_>
<_><rects><_>4 3 2 13 -1.</_><_>5 3 1 13 2.</_></rects></_>
<_><rects><_>10 1 10 4 -1.</_><_>10 3 10 2 2.</_></rects></_>
<_><rects><_>2 4 3 14 -1.</_><_>3 4 1 14 3.</_></rects></_>
<_><rects><_>2 0 21 24 -1.</_><_>9 8 7 8 9.</_></rects></_>
<_><rects><_>0 18 23 3 -1.</_><_>0 19 23 1 3.</_></rects></_>
<_><rects><_>1 11 19 8 -1.</_><_>1 15 19 4 2.</_></rects></_>
<_><rects><_>16 4 8 20 -1.</_><_>20 4 4 20 2.</_></rects></_>
<_><rects><_>5 17 10 2 -1.</_><_>5 17 5 1 2.</_><_>10 18 5 1 2.</_></rects></_>
<_><rects><_>8 2 12 9 -1.</_><_>12 5 4 3 9.</_></rects></_>
<_><rects><_>1 6 18 12 -1.</_><_>1 10 18 4 3.</_></rects></_>
<_><rects><_>8 10 14 14 -1.</_><_>8 10 7 7 2.</_><_>15 17 7 7 2.</_></rects></_>
<_><rects><_>3 2 18 21 -1.</_><_>9 9 6 7 9.</_></rects></_>
<_><rects><_>0 0 4 24 -1.</_><_>0 12 4 12 2.</_></rects></_>
<_><rects><_>2 2 3 18 -1.</_><_>2 8 3 6 3.</_></rects></_>
<_><rects><_>1 0 23 24 -1.</_><_>1 12 23 12 2.</_></rects></_>
<_><rects><_>13 6 9 15 -1.</_><_>16 11 3 5 9.</_></rects></_>
<_><rects><_>7 17 15 6 -1.</_><_>7 19 15 2 3.</_></rects></_>
<_><rects><_>18 8 2 2 -1.</_><_>19 8 1 2 2.</_></rects></_>
<_><rects><_>3 5 16 3 -1.</_><_>3 6 16 1 3.</_></rects></_>
<_><rects><_>0 0 24 3 -1.</_><_>0 1 24 1 3.</_></rects></_>
<_><rects><_>22 1 2 14 -1.</_><_>23 1 1 14 2.</_></rects></_>
<_><rects><_>2 0 12 21 -1.</_><_>6 7 4 7 9.</_></rects></_>
<_><rects><_>1 0 21 24 -1.</_><_>8 8 7 8 9.</_></rects></_>
<_><rects><_>3 10 18 12 -1.</_><_>9 14 6 4 9.</_></rects></_>
<_><rects><_>0 3 24 2 -1.</_><_>0 4 24 1 2.</_></rects></_>
<_><rects><_>20 3 3 16 -1.</_><_>21 3 1 16 3.</_></rects></_>
<_><rects><_>0 1 23 10 -1.</_><_>0 6 23 5 2.</_></rects></_>
<_><rects><_>0 3 24 21 -1.</_><_>0 10 24 7 3.</_></rects></_>
<_><rects><_>11 1 13 18 -1.</_><_>11 7 13 6 3.</_></rects></_>
<_><rects><_>4 0 6 4 -1.</_><_>4 2 6 2 2.</_></rects></_>
<_><rects><_>0 0 7 24 -1.</_><_>0 8 7 8 3.</_></rects></_>
<_><rects><_>2 0 21 24 -1.</_><_>9 8 7 8 9.</_></rects></_>
<_><rects><_>8 13 9 9 -1.</_><_>11 16 3 3 9.</_></rects></_>
<_><rects><_>1 6 8 1 -1.</_><_>5 6 4 1 2.</_></rects></_>
<_><rects><_>22 8 2 10 -1.</_><_>23 8 1 10 2.</_></rects></_>
<_><rects><_>6 1 15 4 -1.</_><_>11 1 5 4 3.</_></rects></_>
<_><rects><_>10 16 5 6 -1.</_><_>10 19 5 3 2.</_></rects></_>
<_><rects><_>17 1 6 21 -1.</_><_>19 1 2 21 3.</_></rects></_>
<_><rects><_>2 6 21 12 -1.</_><_>9 10 7 4 9.</_></rects></_>
<_><rects><_>1 2 10 10 -1.</_><_>1 2 5 5 2.</_><_>6 7 5 5 2.</_></rects></_>
<_><rects><_>9 1 6 21 -1.</_><_>11 8 2 7 9.</_></rects></_>
<_><rects><_>17 0 7 24 -1.</_><_>17 8 7 8 3.</_></rects></_>
<_><rects><_>2 4 18 16 -1.</_><_>2 4 9 8 2.</_><_>11 12 9 8 2.</_></rects></_>
<_><rects><_>0 19 9 4 -1.</_><_>0 21 9 2 2.</_></rects></_>
<_><rects><_>22 0 2 24 -1.</_><_>22 8 2 8 3.</_></rects></_>
<_><rects><_>10 6 8 10 -1.</_><_>10 6 4 5 2.</_><_>14 11 4 5 2.</_></rects></_>
<_><rects><_>0 12 24 2 -1.</_><_>8 12 8 2 3.</_></rects></_>
<_><rects><_>0 0 21 24 -1.</_><_>7 8 7 8 9.</_></rects></_>
<_><rects><_>4 0 15 2 -1.</_><_>4 1 15 1 2.</_></rects></_>
<_><rects><_>8 6 16 12 -1.</_><_>8 12 16 6 2.</_></rects></_>
<_><rects><_>0 0 3 21 -1.</_><_>1 7 1 7 9.</_></rects></_>
<_><rects><_>0 6 4 9 -1.</_><_>2 6 2 9 2.</_></rects></_>
<_><rects><_>1 0 21 18 -1.</_><_>8 6 7 6 9.</_></rects></_>
<_><rects><_>10 5 6 14 -1.</_><_>10 5 3 7 2.</_><_>13 12 3 7 2.</_></rects></_>
<_><rects><_>19 0 5 24 -1.</_><_>19 8 5 8 3.</_></rects></_>
<_><rects><_>5 4 14 14 -1.</_><_>5 4 7 7 2.</_><_>12 11 7 7 2.</_></rects></_>
<_><rects><_>0 3 18 21 -1.</_><_>6 10 6 7 9.</_></rects></_>
<_><rects><_>1 8 10 14 -1.</_><_>1 8 5 7 2.</_><_>6 15 5 7 2.</_></rects></_>
<_><rects><_>3 2 14 6 -1.</_><_>3 5 14 3 2.</_></rects></_>
<_><rects><_>15 3 3 21 -1.</_><_>16 3 1 21 3.</_></rects></_>
<_><rects><_>0 1 24 21 -1.</_><_>8 8 8 7 9.</_></rects></_>
<_><rects><_>10 12 4 4 -1.</_><_>10 12 2 2 2.</_><_>12 14 2 2 2.</_></rects></_>
<_><rects><_>7 0 12 21 -1.</_><_>11 7 4 7 9.</_></rects></_>
<_><rects><_>0 7 9 13 -1.</_><_>3 7 3 13 3.</_></rects></_>
<_><rects><_>0 2 19 4 -1.</_><_>0 4 19 2 2.</_></rects></_>
<_><rects><_>0 3 1 21 -1.</_><_>0 10 1 7 3.</_></rects></_>
<_><rects><_>0 6 2 8 -1.</_><_>1 6 1 8 2.</_></rects></_>
<_><rects><_>21 11 3 5 -1.</_><_>22 11 1 5 3.</_></rects></_>
<_><rects><_>18 8 6 16 -1.</_><_>21 8 3 16 2.</_></rects></_>
<_><rects><_>9 1 15 4 -1.</_><_>9 3 15 2 2.</_></rects></_>
<_><rects><_>0 3 24 15 -1.</_><_>8 8 8 5 9.</_></rects></_>
<_><rects><_>18 0 3 21 -1.</_><_>19 7 1 7 9.</_></rects></_>
<_><rects><_>10 4 4 16 -1.</_><_>10 4 2 8 2.</_><_>12 12 2 8 2.</_></rects></_>
<_><rects><_>2 12 12 12 -1.</_><_>2 12 6 6 2.</_><_>8 18 6 6 2.</_></rects></_>
<_><rects><_>8 2 9 12 -1.</_><_>11 6 3 4 9.</_></rects></_>
<_><rects><_>17 5 6 19 -1.</_><_>20 5 3 19 2.</_></rects></_>
<_><rects><_>8 5 8 16 -1.</_><_>8 5 4 8 2.</_><_>12 13 4 8 2.</_></rects></_>
<_><rects><_>9 10 6 14 -1.</_><_>9 17 6 7 2.</_></rects></_>
<_><rects><_>7 14 9 3 -1.</_><_>10 15 3 1 9.</_></rects></_>
<_><rects><_>8 8 3 9 -1.</_><_>9 11 1 3 9.</_></rects></_>
<_><rects><_>0 0 21 22 -1.</_><_>0 11 21 11 2.</_></rects></_>
<_><rects><_>7 13 6 9 -1.</_><_>9 16 2 3 9.</_></rects></_>
<_><rects><_>7 2 15 18 -1.</_><_>12 8 5 6 9.</_></rects></_>
<_><rects><_>6 10 10 4 -1.</_><_>6 10 5 2 2.</_><_>11 12 5 2 2.</_></rects></_>
<_><rects><_>15 14 8 6 -1.</_><_>19 14 4 6 2.</_></rects></_>
<_><rects><_>9 4 15 10 -1.</_><_>14 4 5 10 3.</_></rects></_>
<_><rects><_>0 20 12 2 -1.</_><_>4 20 4 2 3.</_></rects></_>
<_><rects><_>17 0 4 2 -1.</_><_>17 1 4 1 2.</_></rects></_>
<_><rects><_>7 6 12 14 -1.</_><_>7 6 6 7 2.</_><_>13 13 6 7 2.</_></rects></_>
<_><rects><_>16 18 8 2 -1.</_><_>16 18 4 1 2.</_><_>20 19 4 1 2.</_></rects></_>
<_><rects><_>0 7 3 4 -1.</_><_>1 7 1 4 3.</_></rects></_>
<_><rects><_>0 0 3 18 -1.</_><_>1 6 1 6 9.</_></rects></_>
<_><rects><_>0 1 24 22 -1.</_><_>0 1 12 11 2.</_><_>12 12 12 11 2.</_></rects></_>
<_><rects><_>5 0 12 21 -1.</_><_>9 7 4 7 9.</_></rects></_>
<_><rects><_>4 2 18 21 -1.</_><_>10 9 6 7 9.</_></rects></_>
<_><rects><_>0 3 3 20 -1.</_><_>1 3 1 20 3.</_></rects></_>
<_><rects><_>6 8 10 6 -1.</_><_>6 8 5 3 2.</_><_>11 11 5 3 2.</_></rects></_>
<_><rects><_>0 5 15 12 -1.</_><_>5 9 5 4 9.</_></rects></_>
<_><rects><_>0 22 19 2 -1.</_><_>0 23 19 1 2.</_></rects></_>
<_><rects><_>0 0 21 21 -1.</_><_>7 7 7 7 9.</_></rects></_>
<_><rects><_>8 7 5 12 -1.</_><_>8 11 5 4 3.</_></rects></_>
<_><rects><_>0 9 24 6 -1.</_><_>8 11 8 2 9.</_></rects></_>
<_><rects><_>0 2 3 22 -1.</_><_>1 2 1 22 3.</_></rects></_>
<_><rects><_>1 2 15 18 -1.</_><_>6 8 5 6 9.</_></rects></_>
<_><rects><_>20 2 4 20 -1.</_><_>22 2 2 20 2.</_></rects></_>
<_><rects><_>6 8 8 16 -1.</_><_>6 16 8 8 2.</_></rects></_>
<_><rects><_>2 0 2 22 -1.</_><_>3 0 1 22 2.</_></rects></_>
<_><rects><_>2 6 21 18 -1.</_><_>9 12 7 6 9.</_></rects></_>
<_><rects><_>13 18 3 6 -1.</_><_>14 18 1 6 3.</_></rects></_>
<_><rects><_>0 3 21 21 -1.</_><_>7 10 7 7 9.</_></rects></_>
<_><rects><_>5 8 4 14 -1.</_><_>5 8 2 7 2.</_><_>7 15 2 7 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>20 2 4 10 -1.</_><_>20 7 4 5 2.</_></rects></_>
<_><rects><_>5 11 14 2 -1.</_><_>5 11 7 1 2.</_><_>12 12 7 1 2.</_></rects></_>
<_><rects><_>19 3 3 11 -1.</_><_>20 3 1 11 3.</_></rects></_>
<_><rects><_>5 2 9 9 -1.</_><_>8 5 3 3 9.</_></rects></_>
<_><rects><_>2 0 12 8 -1.</_><_>2 4 12 4 2.</_></rects></_>
<_><rects><_>0 5 24 15 -1.</_><_>8 10 8 5 9.</_></rects></_>
<_><rects><_>3 18 6 6 -1.</_><_>3 21 6 3 2.</_></rects></_>
<_><rects><_>6 5 12 17 -1.</_><_>10 5 4 17 3.</_></rects></_>
<_><rects><_>19 2 3 15 -1.</_><_>20 2 1 15 3.</_></rects></_>
<_><rects><_>12 3 12 6 -1.</_><_>12 6 12 3 2.</_></rects></_>
<_><rects><_>0 20 3 2 -1.</_><_>0 21 3 1 2.</_></rects></_>
<_><rects><_>11 0 3 24 -1.</_><_>12 8 1 8 9.</_></rects></_>
<_><rects><_>5 9 19 6 -1.</_><_>5 11 19 2 3.</_></rects></_>
<_><rects><_>1 6 18 16 -1.</_><_>1 14 18 8 2.</_></rects></_>
<_><rects><_>1 1 2 15 -1.</_><_>1 6 2 5 3.</_></rects></_>
<_><rects><_>0 12 21 1 -1.</_><_>7 12 7 1 3.</_></rects></_>
<_><rects><_>4 21 1 2 -1.</_><_>4 22 1 1 2.</_></rects></_>
<_><rects><_>16 0 8 20 -1.</_><_>20 0 4 20 2.</_></rects></_>
<_><rects><_>6 7 12 10 -1.</_><_>10 7 4 10 3.</_></rects></_>
</features></cascade></opencv_storage>
